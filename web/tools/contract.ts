/** Reads JSON Schemas from contract.py, and writes each as a file of TypeScript types. */
import { mkdirSync, readFileSync } from "node:fs";
import { compile, type JSONSchema } from "json-schema-to-typescript";
import { writeIfChanged } from "./writing.ts";

const FOLDER = "src/generated";

/** Only a definition is to be named. Any other title would make a named type of one field. */
function withoutTitles(key: string, value: unknown): unknown {
  return key === "title" && typeof value === "string" ? undefined : value;
}

const schemas: Record<string, JSONSchema> = JSON.parse(readFileSync(0, "utf8"), withoutTitles);
mkdirSync(FOLDER, { recursive: true });
for (const [name, schema] of Object.entries(schemas)) {
  const types = await compile({ type: "object", ...schema }, "Contract", {
    bannerComment: "/** Written by contract.py from the Python types. Edit those, and not this. */",
    additionalProperties: false,
    ignoreMinAndMaxItems: false,
    maxItems: 10,
    unreachableDefinitions: true,
    style: { printWidth: 100, bracketSpacing: true },
  });
  // The generator's notes on where each type came from tell a reader nothing.
  const wanted = types
    .replace(/^ *\* (This interface was referenced by|via the `definition`|@m..Items).*\n/gm, "")
    .replace(/^ *\*\n(?= *\*\/)/gm, "")
    .replace(/^ *\/\*\*\n *\*\/\n|^export interface Contract \{[^}]*\}\n/gm, "");
  writeIfChanged(`${FOLDER}/${name}.ts`, wanted);
}
