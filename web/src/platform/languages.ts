/** Which language to show. The first script of a page and the service worker both use this. */

export interface LanguageNote {
  /** It is set in Settings. */
  chosen: string;
  /** The last language that was kept for offline play. */
  cached: string;
}

/** The name of a note that has the next page open Settings, at the list of languages. */
export const CHOOSING = "choosing-language";

/** Returns the first language of the browser's that the site has in any regional form. */
export function languageFor(available: string[], chosen = ""): string {
  const base = (tag: string) => tag.split("-")[0];
  const matches = [chosen, ...navigator.languages].map((wanted) =>
    available.find((language) => base(language) === base(wanted)),
  );
  return matches.find(Boolean) ?? "en";
}

/** Names the cache of scripts. Its entry for the site's own address holds the language in use. */
export function languagesCache(site: string): string {
  return `quietfield-languages-${site}`;
}
