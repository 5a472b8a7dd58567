/** The HTML document. Every address is relative, so that the site can be hosted under a sub-path. */
import { THEMES } from "../src/art/themes.ts";
import { type GameName, gamesText } from "../src/text/games.ts";
import { outsideText } from "../src/text/outside.ts";
import { text } from "../src/text/page.ts";
import { OLDEST } from "./browsers/oldest.ts";
import { HEIGHT, WIDTH } from "./previews/picture.ts";

/**
 * The Content Security Policy. The server sends it as a header, and each document repeats it so
 * that it also applies on static hosts.
 */
export const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self' data:",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** It has no translations, since it takes a script to choose the language. */
const NEEDS_SCRIPT = "Quietfield needs JavaScript. Turn it on for this site, then reload.";

function escaped(words: string): string {
  return words.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function preloads(files: string[]): string {
  const kind = (file: string) => (file.endsWith(".css") ? "style" : "fetch");
  return files.map((file) => `<link rel="preload" as="${kind(file)}" href="${file}">`).join("\n");
}

interface About {
  /** If this is given, the page lies in a folder of that name. */
  game?: GameName;
  title: string;
  description: string;
  /** What a chat app shows, if that is not the page's own title and picture. */
  preview?: { title: string; picture: string };
}

/**
 * Returns the tags for a chat app's preview. The server finds `og:image` by its exact text, to make
 * its address absolute. There is no `og:url`, since an app that linked to that address would lose
 * the deal or the table in the fragment.
 */
function previewTags({ title, description, preview }: About): string {
  const tags = {
    type: "website",
    site_name: text.name,
    title: preview?.title ?? title,
    description,
    image: preview?.picture ?? "preview.png",
    "image:width": `${WIDTH}`,
    "image:height": `${HEIGHT}`,
  };
  return Object.entries(tags)
    .map(([name, value]) => `<meta property="og:${name}" content="${escaped(value)}">`)
    .concat('<meta name="twitter:card" content="summary_large_image">')
    .join("\n");
}

/**
 * Returns a page's HTML, in English. Its `script` comes before the style sheet, so as not to wait for
 * it, and after the tags that it changes.
 */
export function page(
  about: About,
  files: { style: string; script: string; imports: string[] },
): string {
  const { game, title, description } = about;
  const root = game ? "../" : "";
  return `<!doctype html>
<html lang="en" dir="ltr"${game ? ` data-game="${game}"` : ""}>
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>${escaped(title)}</title>
<meta name="description" content="${escaped(description)}">
${previewTags(about)}
<meta name="theme-color" content="${THEMES.light.colours.page}">
<meta name="mobile-web-app-capable" content="yes">
<meta name="apple-mobile-web-app-title" content="${escaped(gamesText.games[game ?? "minesweeper"].name)}">
<link rel="icon" href="icon.svg" type="image/svg+xml">
<link rel="apple-touch-icon" href="apple-touch-icon.png">
<link rel="manifest" href="manifest.webmanifest">
<script src="${root}${files.script}"></script>
<link rel="stylesheet" href="${root}${files.style}">
${preloads(files.imports.map((file) => root + file))}
</head>
<body>
<noscript>${NEEDS_SCRIPT}</noscript>
<div id="outdated"><h2>${escaped(outsideText.outdated.title)}</h2><p>${escaped(outsideText.outdated.advice(OLDEST))}</p></div>
</body>
</html>
`;
}
