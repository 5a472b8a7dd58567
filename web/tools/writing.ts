import { existsSync, readFileSync, writeFileSync } from "node:fs";

/** `uv run` rebuilds the site whenever a source has been written, even with the same content. */
export function writeIfChanged(file: string, content: string): void {
  if (!existsSync(file) || readFileSync(file, "utf8") !== content) writeFileSync(file, content);
}
