/**
 * Prepares a link or a code for the engine, which has no Unicode tables: undoes percent-encoding,
 * and turns wide letters and odd spaces into plain ones.
 */
export function plainText(typed: string): string {
  // Unlike decodeURIComponent, this parser leaves a stray % alone. It must not see a + or an &.
  const query = new URLSearchParams(`text=${typed.replace(/[+&]/g, encodeURIComponent)}`);
  return (query.get("text") ?? "").normalize("NFKC");
}
