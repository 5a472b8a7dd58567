export function keyOf({ key, code }: KeyboardEvent): string {
  if (key.length > 1) return key;
  if (key === "؟") return "?";
  // A keyboard in another alphabet has no Latin letters, so use the key's position instead.
  return (key > "~" && code.startsWith("Key") ? code.slice(3) : key).toLowerCase();
}
