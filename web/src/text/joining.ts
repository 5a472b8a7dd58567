/** Joins whole sentences or phrases, with the mark that the language puts between them. */
import { t } from "./message.ts";

function joined(parts: unknown[], join: (first: unknown, second: unknown) => string): string {
  return String(parts.filter(Boolean).reduce((all, part) => (all ? join(all, part) : part), ""));
}

/** Makes a sentence of a heading, so that a screen reader pauses after it. */
export function sentence(heading: string): string {
  if (/[.!?。！？؟]$/.test(heading)) return heading;
  /** A heading that is read aloud, with a full stop after it. */
  return t("{heading}.", { heading });
}

/** Leaves out any sentence that is empty, false or zero. */
export function paragraph(...sentences: (string | false | 0 | null | undefined)[]): string {
  /** Two whole sentences, one after the other. Chinese and Japanese have no space between them. */
  return joined(sentences, (first, second) => t("{first} {second}", { first, second }));
}

export function phrases(...items: (string | false | undefined)[]): string {
  /** Two short facts about one thing, such as a player's tricks and their score. */
  return joined(items, (first, second) => t("{first}, {second}", { first, second }));
}

export function clauses(items: string[]): string {
  /** Two items of a list, each of which has a comma of its own. */
  return joined(items, (first, second) => t("{first}; {second}", { first, second }));
}
