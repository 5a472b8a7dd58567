/** The row of Settings that changes the language. The choice belongs to this device. */
import { useEffect, useRef, useState } from "preact/hooks";
import { assetAddress } from "../engine/files.ts";
import { device } from "../input/device.ts";
import { CHOOSING, type LanguageNote, languageFor } from "../platform/languages.ts";
import { readNote, writeNote } from "../platform/notes.ts";
import { keepLanguage } from "../platform/offline-language.ts";
import { LatestWork, showIfSlow } from "../platform/work.ts";
import type { Store } from "../storage/store.ts";
import { dialogText } from "../text/dialogs.ts";
import { LANGUAGES } from "../text/languages.ts";
import { language } from "../text/message.ts";

const TAGS = Object.keys(LANGUAGES);
const PATIENCE_MS = 30_000;
const words = dialogText.settings;
const noted = () => readNote<LanguageNote>("language") ?? {};
const changing = new LatestWork();

/** The page must not be reloaded into a language that it cannot get. */
function canLoad(wanted: string): Promise<boolean> {
  const worker = navigator.serviceWorker?.controller;
  const answer = worker
    ? keepLanguage(worker, wanted)
    : fetch(assetAddress("../icon.svg"), { cache: "no-store" }).then(({ ok }) => ok);
  const late = new Promise<boolean>((resolve) => setTimeout(resolve, PATIENCE_MS, false));
  return Promise.race([answer, late]).catch(() => false);
}

/** If another tab has chosen another language, the list shows this page's, so that it can follow. */
function inUse(): string {
  const { chosen = "" } = noted();
  return languageFor(TAGS, chosen) === language ? chosen : language;
}

export function Language({ store }: { store: Store }) {
  const [shown, setShown] = useState(inUse);
  const [problem, setProblem] = useState("");
  const [isSlow, setSlow] = useState(false);
  const list = useRef<HTMLSelectElement>(null);
  useEffect(() => {
    if (!readNote(CHOOSING)) return;
    writeNote(CHOOSING);
    list.current?.focus();
  }, []);
  // A player who has given up waiting must not have the page reloaded in the middle of a game.
  useEffect(() => (isSlow ? () => changing.restart() : undefined), [isSlow]);
  const refuse = (why: string) => {
    setShown(inUse());
    setSlow(false);
    setProblem(why);
  };
  const change = async (chosen: string) => {
    const [wanted, signal] = [languageFor(TAGS, chosen), changing.restart()];
    setShown(chosen);
    setProblem("");
    const wait = () => signal.aborted || setSlow(true);
    const isAvailable = wanted === language || (await showIfSlow(canLoad(wanted), wait));
    await store.settled();
    if (signal.aborted) return;
    if (!isAvailable) return refuse(words.languageFailed);
    writeNote("language", { ...noted(), chosen });
    // Where a note cannot be written, a reload would also lose any move that is not yet stored.
    if (noted().chosen !== chosen) return refuse(words.languageUnsaved);
    if (wanted === language) return setSlow(false);
    // An arrow key changes a closed list at once, so the next page returns to it.
    if (device.value === "keyboard" || device.value === "controller") writeNote(CHOOSING, {});
    location.reload();
  };
  return (
    <>
      <div class="setting">
        <label for="language">
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M12 21a9 9 0 1 1 .01 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18" />
          </svg>
          {words.language}
        </label>
        <select
          id="language"
          ref={list}
          value={shown}
          onChange={(event) => change(event.currentTarget.value)}
        >
          <option value="">{words.automaticLanguage}</option>
          {Object.entries(LANGUAGES).map(([tag, name]) => (
            <option key={tag} value={tag} lang={tag}>
              {name}
            </option>
          ))}
        </select>
        {isSlow && <small role="status">{words.languageLoading}</small>}
        {!isSlow && language !== "en" && <small>{words.languageNote}</small>}
      </div>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
