/** Prepares what a player typed or pasted for the engine, which has no Unicode tables. */

/** Turns wide letters, odd spaces, and Arabic or Persian digits into plain ones. */
export function plainCharacters(typed: string): string {
  // The last four bits of such a digit's code are its value.
  const western = (digit: string) => `${digit.charCodeAt(0) & 15}`;
  return typed
    .normalize("NFKC")
    .replace(/[٠-٩۰-۹]/g, western)
    .replaceAll("٬", ",");
}

/** For a link or a code, this also undoes percent-encoding. */
export function plainText(typed: string): string {
  // Unlike decodeURIComponent, this parser leaves a stray % alone. It must not see a + or an &.
  const query = new URLSearchParams(`text=${typed.replace(/[+&]/g, encodeURIComponent)}`);
  return plainCharacters(query.get("text") ?? "");
}
