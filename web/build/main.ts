/**
 * Builds the site into the folder that is given. `--quick` leaves out the compressed copies and the
 * byte budget. With `--lengthened`, the site has only a pseudo-language, in place of English.
 */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import type { Plugin } from "esbuild";
import { type GameName, gamesText } from "../src/text/games.ts";
import { LANGUAGES } from "../src/text/languages.ts";
import { outsideText } from "../src/text/outside.ts";
import { text } from "../src/text/page.ts";
import { appFiles, manifestName } from "./apps.ts";
import { checkBrowsers } from "./browsers/check.ts";
import { OLDEST } from "./browsers/oldest.ts";
import { CONDITION, OUTDATED_STYLE } from "./browsers/outdated.ts";
import { addAsset, addFiles, bundle, digest, site, sources, WEB } from "./bundling.ts";
import { ENCODINGS } from "./compressing.ts";
import { firstView, packEngine } from "./engine.ts";
import { translator } from "./languages/catalogue.ts";
import { evaluated, inLanguage } from "./languages/compile.ts";
import { readTextFiles } from "./languages/extract.ts";
import { lengthened } from "./languages/lengthened.ts";
import { POLICY, page } from "./page.ts";
import { invitationText } from "./previews/invitation.ts";
import { previewPicture } from "./previews/picture.ts";
import { inStages } from "./stages.ts";
import { wasmModules } from "./wasm.ts";

/** Bytes with gzip, since browsers accept Brotli only over HTTPS, and each file's headers. */
const BUDGET = { drawn: 30_000, playable: 300_000 };
const HEADERS = { withWholePolicy: 650, other: 480 };
/** The scripts that an outdated browser runs have to be in a syntax that it knows. */
const FOR_ANY_BROWSER = {
  format: "iife",
  target: "es2017",
  supported: { "dynamic-import": true },
} as const;
/** The modules of the bridge that every page needs, beside its own game's. */
const SHARED_MODULES = ["profile", "sync"];

interface Family {
  games: GameName[];
  /** The name of its folder of sources, and of its module of the bridge. */
  name: string;
  files?: object;
  hasInvitations?: boolean;
}

const options = { quick: { type: "boolean" }, lengthened: { type: "boolean" } } as const;
const { values: flags, positionals } = parseArgs({ options, allowPositionals: true });
const [folder] = positionals;
if (!folder) throw new Error("Usage: node build/main.ts FOLDER [--quick] [--lengthened]");

const VERSION = readFileSync(join(WEB, "../src/quietfield/__init__.py"), "utf8").match(
  /__version__ = "(.*)"/,
)?.[1];
const textFiles = readTextFiles();
const languages = Object.fromEntries(
  (flags.lengthened ? ["en"] : Object.keys(LANGUAGES)).map((tag) => [
    tag,
    inLanguage(textFiles, { tag, translate: flags.lengthened ? lengthened : translator(tag) }),
  ]),
);

/** Pages and pictures that only our own server sends, because a static host has no tables. */
const invitations = new Map<string, string | Uint8Array>();
/** Each language's scripts, of every page. */
const scriptsOf: Record<string, string[]> = {};

async function byLanguage<T>(
  make: (tag: string, words: Plugin) => T | Promise<T>,
): Promise<Record<string, T>> {
  const made = Object.entries(languages).map(async ([tag, words]) => [tag, await make(tag, words)]);
  return Object.fromEntries(await Promise.all(made));
}

const outside = await byLanguage(async (_, words) => (await evaluated(words)).outsideText);

/** Checks each language's files against the budget, and prints the largest total. */
async function checkBudget(
  name: string,
  stage: keyof typeof BUDGET,
  filesIn: (language: string) => string[],
): Promise<void> {
  if (flags.quick) return;
  const totals = await byLanguage(async (tag) => {
    const sizes = [...new Set(filesIn(tag))].map(async (file) => {
      const { length } = await ENCODINGS.gzip(site.get(file) ?? "");
      return length + HEADERS[file.startsWith("assets/") ? "other" : "withWholePolicy"];
    });
    return (await Promise.all(sizes)).reduce((sum, size) => sum + size);
  });
  const [[worst, size] = ["", 0]] = Object.entries(totals).sort(
    ([, one], [, other]) => other - one,
  );
  console.log(
    `${name} ${stage}: ${totals.en} bytes in en, and ${size} in ${worst}, of ${BUDGET[stage]}`,
  );
  if (size > BUDGET[stage]) throw new Error(`Over the byte budget: ${filesIn(worst).join(", ")}`);
}

async function pageStyle(folder: string): Promise<string> {
  return (await bundle(`src/${folder}/page.css`, {}, { footer: { css: OUTDATED_STYLE } })).file;
}

function addEngine(name: string, modules: string[]): string {
  return addAsset(`${name}.json`, JSON.stringify(packEngine(modules)));
}

function withinAssets(file: string): string {
  return file.replace("assets/", "");
}

async function asset(entry: string, FILES = {}): Promise<string> {
  return withinAssets((await bundle(entry, { FILES })).file);
}

/** Returns what every page's bundle is told. */
async function buildShared() {
  const runtime = import.meta.resolve(
    "@micropython/micropython-webassembly-pyscript/micropython.wasm",
  );
  const wasm = addAsset("micropython.wasm", readFileSync(new URL(runtime)));
  const engine = addEngine("games", [...SHARED_MODULES, "saves"]);
  site.set("notices.txt", readFileSync(join(WEB, "../THIRD_PARTY_NOTICES.md")));
  const OUTDATED_WORDS = await byLanguage((tag) => {
    const { title, advice } = (outside[tag] ?? outsideText).outdated;
    return [title, advice(OLDEST)];
  });
  return {
    files: { wasm, worker: await asset("src/workers/storage-worker.ts", { wasm, engine }) },
    outdated: (await bundle("src/game/outdated-script.ts", { OUTDATED_WORDS }, FOR_ANY_BROWSER))
      .file,
    FIRST_VIEW: await firstView(packEngine(["minesweeper", "profile", "solitaire"])),
    solver: (name: string, modules: string[]) =>
      asset("src/workers/solver-worker.ts", {
        wasm,
        engine: addEngine(name, ["jobs", ...modules]),
      }),
  };
}
type Shared = Awaited<ReturnType<typeof buildShared>>;

/** Bundles a family's scripts in every language, and the first script, which chooses among them. */
async function buildScripts({ FIRST_VIEW, outdated }: Shared, FILES: object, stages: string[]) {
  const [entry = ""] = stages;
  const bundles = await byLanguage(async (tag, words) => {
    const plugins = [words, inStages(stages.map((file) => join(WEB, file))), wasmModules(addAsset)];
    const built = await bundle(entry, { FILES, FIRST_VIEW, VERSION }, { splitting: true, plugins });
    scriptsOf[tag] = [...(scriptsOf[tag] ?? []), ...built.all];
    return built;
  });
  const atOnce = (tag: string) => [bundles[tag]?.file ?? "", ...(bundles[tag]?.imports ?? [])];
  const allStages = (tag: string) => [
    ...new Set([...atOnce(tag), ...(bundles[tag]?.deferred ?? [])]),
  ];
  return { first: await buildFirstScript(outdated, atOnce), atOnce, allStages };
}

async function buildFirstScript(outdated: string, loads: (tag: string) => string[]) {
  const values = {
    SCRIPTS: await byLanguage((tag) => loads(tag).map(withinAssets)),
    NEW_ENOUGH: CONDITION,
    OUTDATED_SCRIPT: withinAssets(outdated),
  };
  return (await bundle("src/game/first-script.ts", values, FOR_ANY_BROWSER)).file;
}

function aboutOf(game: GameName) {
  return {
    title: text.title(gamesText.games[game].name),
    description: outsideText.description(game),
  };
}

/** Returns its style sheet, and the scripts and data that it needs before it is playable. */
async function buildMinesweeper(shared: Shared) {
  const FILES = {
    ...shared.files,
    engine: addEngine("engine", [...SHARED_MODULES, "minesweeper"]),
    solver: await shared.solver("solver", ["review_jobs", "solver_jobs"]),
    classicStyle: await asset("src/minesweeper/classic/classic.css"),
    dialogStyle: await asset("src/minesweeper/dialogs/dialogs.css"),
    reviewStyle: await asset("src/minesweeper/review/review.css"),
    speedPanelStyle: await asset("src/minesweeper/speed-panel/speed-panel.css"),
    teachingStyle: await asset("src/minesweeper/teaching/teaching.css"),
  };
  const style = await pageStyle("minesweeper");
  const stages = ["src/minesweeper/main.tsx", "src/minesweeper/start.tsx"];
  const { first, atOnce, allStages } = await buildScripts(shared, FILES, stages);
  site.set("index.html", page(aboutOf("minesweeper"), { style, script: first, imports: [] }));
  addFiles("", appFiles("minesweeper", outside));
  site.set("preview.png", previewPicture("minesweeper", text.name));

  const drawn = (tag: string) => ["index.html", style, first, ...atOnce(tag)];
  await checkBudget("Board", "drawn", drawn);
  const data = [FILES.wasm, FILES.engine, FILES.dialogStyle].map((file) => `assets/${file}`);
  await checkBudget("Board", "playable", (tag) => [
    ...drawn(tag),
    ...allStages(tag),
    ...data,
    "icon.svg",
    manifestName(tag),
  ]);
  return { style, scripts: allStages, data };
}

function withAccounts(html: string): string {
  return html.replace("<html", "$& data-accounts");
}

async function buildCardGames(shared: Shared, family: Family): Promise<void> {
  const { name: folder } = family;
  const FILES = {
    ...shared.files,
    ...family.files,
    engine: addEngine(folder, [...SHARED_MODULES, folder]),
  };
  const style = await pageStyle(folder);
  const { first, atOnce } = await buildScripts(shared, FILES, [`src/${folder}/main.tsx`]);
  const imports = [`assets/${FILES.wasm}`, `assets/${FILES.engine}`];
  for (const game of family.games) {
    const { name } = gamesText.games[game];
    const [about, linked] = [
      { game, ...aboutOf(game) },
      { style, script: first, imports },
    ];
    site.set(`${game}/index.html`, page(about, linked));
    site.set(`${game}/preview.png`, previewPicture(game, text.name));
    if (family.hasInvitations) {
      const preview = { title: invitationText.title(name), picture: "invitation.png" };
      const invited = { ...about, description: invitationText.description(name), preview };
      invitations.set(`${game}/invitation.html`, withAccounts(page(invited, linked)));
      invitations.set(`${game}/${preview.picture}`, previewPicture(game, invitationText.heading));
    }
    addFiles(`${game}/`, appFiles(game, outside));
    const own = (tag: string) =>
      ["index.html", "icon.svg", manifestName(tag)].map((file) => `${game}/${file}`);
    await checkBudget(name, "playable", (tag) => [
      ...own(tag),
      style,
      first,
      ...atOnce(tag),
      ...imports,
    ]);
  }
}

async function buildServiceWorker(outdated: string): Promise<void> {
  const inOneLanguage = new Set([outdated, ...Object.values(scriptsOf).flat()]);
  // No page shows a manifest, nor a PNG outside assets/. Those are for a launcher or a chat app.
  const isShown = (url: string) => url.startsWith("assets/") || !/\.(png|webmanifest)$/.test(url);
  const PRECACHE = [...site]
    .filter(([url]) => isShown(url) && !inOneLanguage.has(url))
    .map(([url, content]) => ({
      url,
      revision: url.startsWith("assets/") ? null : digest(content),
    }))
    .sort((one, other) => (one.url < other.url ? -1 : 1));
  const SCRIPTS = await byLanguage((tag) => [...new Set(scriptsOf[tag])].sort());
  await bundle(
    "src/workers/service-worker.ts",
    { PRECACHE, SCRIPTS },
    { outdir: ".", entryNames: "sw", format: "iife" },
  );
}

async function write(
  folder: string,
  files: string[],
  encodings = Object.entries(ENCODINGS),
): Promise<void> {
  const put = (file: string, content: string | Uint8Array) => {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), content);
  };
  const writing = files.flatMap((file) => {
    const content = site.get(file) ?? "";
    put(`plain/${file}`, content);
    return file.endsWith(".png")
      ? []
      : encodings.map(async ([name, compress]) => put(`${name}/${file}`, await compress(content)));
  });
  await Promise.all(writing);
}

const shared = await buildShared();
const minesweeper = await buildMinesweeper(shared);
await buildCardGames(shared, {
  games: Object.keys(shared.FIRST_VIEW.solitaires) as GameName[],
  name: "solitaire",
  files: { solver: await shared.solver("solitaire-solver", ["solitaire_jobs"]) },
});
await buildCardGames(shared, {
  games: ["hearts", "spades"],
  name: "tricks",
  hasInvitations: true,
  files: {
    lobbyStyle: await asset("src/tricks/on-demand.css"),
    solver: await shared.solver("tricks-solver", ["tricks_jobs"]),
  },
});
await buildServiceWorker(shared.outdated);
checkBrowsers([...sources], site, WEB);
rmSync(folder, { recursive: true, force: true });
await write(folder, [...site.keys()], flags.quick ? [] : undefined);
writeFileSync(join(folder, "policy.txt"), POLICY);

// The server and the desktop app have a few words of their own, which Python reads from here.
const forPython = await byLanguage((tag) => {
  const { desktop, reservedNames, nameOf } = outside[tag] ?? outsideText;
  const games = Object.keys(gamesText.games).map((game) => [game, nameOf(game as GameName)]);
  return { desktop, games: Object.fromEntries(games), reserved_names: reservedNames };
});
writeFileSync(join(folder, "words.json"), JSON.stringify(forPython));

// The server sends these in place of a static host's: marked pages, and a worker that caches those.
const pages = [...site.keys()].filter((file) => file.endsWith(".html"));
for (const file of pages) site.set(file, withAccounts(String(site.get(file))));
site.delete("sw.js");
await buildServiceWorker(shared.outdated);
addFiles("", Object.fromEntries(invitations));
await write(join(folder, "accounts"), [...pages, "sw.js", ...invitations.keys()]);

// The desktop app has no slow link to spare, so Minesweeper asks for all its stages at once there.
const script = await buildFirstScript(shared.outdated, minesweeper.scripts);
const linked = { style: minesweeper.style, script, imports: minesweeper.data };
site.set("index.html", withAccounts(page(aboutOf("minesweeper"), linked)));
for (const file of pages) {
  site.set(file, String(site.get(file)).replace("<html", "$& data-desktop"));
}
await write(join(folder, "desktop"), [...pages, script]);
