/** Offers a file, under a name made from today's date where the player is. */
export function download(file: Blob, name: (date: string) => string): void {
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name(today.toISOString().slice(0, 10));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
