/**
 * Checks every catalogue, or those of the languages that are named. With `--update`, it first
 * brings them and the template into line with the messages in `src/text`.
 */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { LOCALES, readCatalogue, updated } from "../build/languages/catalogue.ts";
import { readTextFiles } from "../build/languages/extract.ts";
import { faultsOf } from "../build/languages/faults.ts";
import { LANGUAGES } from "../src/text/languages.ts";
import { writeIfChanged } from "./writing.ts";

const options = { update: { type: "boolean" } } as const;
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const translated = Object.keys(LANGUAGES).filter((language) => language !== "en");
const languages = positionals.length ? positionals : translated;
const messages = readTextFiles().flatMap((file) => file.messages);
const [template, templateFile] = [
  updated("", readCatalogue(""), messages),
  join(LOCALES, "messages.pot"),
];

if (values.update) {
  writeIfChanged(templateFile, template);
  for (const language of languages) {
    writeIfChanged(
      join(LOCALES, `${language}.po`),
      updated(language, readCatalogue(language), messages),
    );
  }
}

const faults = [
  ...faultsOf(messages, "en"),
  ...languages.flatMap((language) => faultsOf(messages, language, readCatalogue(language))),
  ...readdirSync(LOCALES)
    .filter((file) => file.endsWith(".po") && !translated.includes(file.slice(0, -3)))
    .map((file) => `${file} is not among the languages in src/text/languages.ts`),
];
if (readFileSync(templateFile, "utf8") !== template) faults.push("messages.pot is out of date");
console.log(
  faults.join("\n") || `${messages.length} messages are whole in ${languages.join(", ")}.`,
);
process.exitCode = Number(faults.length > 0 && !values.update);
