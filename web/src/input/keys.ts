export function keyOf({ key, code }: KeyboardEvent): string {
  if (key.length > 1) return key;
  // A keyboard in another alphabet has no F, so its key in that position serves.
  return (key > "~" && code.startsWith("Key") ? code.slice(3) : key).toLowerCase();
}
