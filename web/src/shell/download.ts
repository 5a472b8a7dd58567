import { inDesktopApp } from "./desktop.ts";

/**
 * Offers a file, under a name made from today's date where the player is. Returns false if they
 * declined it, which only the desktop app can tell.
 */
export async function download(file: Blob, nameFor: (date: string) => string): Promise<boolean> {
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  const name = nameFor(today.toISOString().slice(0, 10));
  if (inDesktopApp) {
    const route = `/desktop/file?name=${encodeURIComponent(name)}`;
    return (await (await fetch(route, { method: "POST", body: file })).json()) === true;
  }
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return true;
}
