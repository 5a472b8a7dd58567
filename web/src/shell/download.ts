import { inDesktopApp } from "./desktop.ts";

/** Returns the date where the player is, like "2026-12-25". */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Offers a file. Returns false if the player declined it, which only the desktop app can tell. */
export async function download(file: Blob, nameFor: (date: string) => string): Promise<boolean> {
  const name = nameFor(today());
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
