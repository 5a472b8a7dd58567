import { useRef, useState } from "preact/hooks";
import { Refusal } from "../engine/calls.ts";
import type { Store } from "../storage/store.ts";
import { dialogText } from "../text/dialogs.ts";
import { inDesktopApp } from "./desktop.ts";
import { download } from "./download.ts";
import { installPrompt, isInstalled } from "./install.ts";
import { useValue } from "./observable.ts";

const words = dialogText.settings;

function whyNotRestored(error: Error): string {
  if (error instanceof Refusal) return words.notRestored(error.code, error.details);
  return words.notRestored(error.name === "QuotaExceededError" ? error.name : "failed", {});
}

/** The part of Settings that keeps a player's games safe: backup, restore and install. */
export function Backup({ store }: { store: Store }) {
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState({ message: "", failed: false, busy: false });
  const install = useValue(installPrompt);

  async function run(work: () => Promise<string>, explain: (error: Error) => string) {
    if (outcome.busy) return;
    setOutcome({ message: words.working, failed: false, busy: true });
    try {
      setOutcome({ message: await work(), failed: false, busy: false });
    } catch (error) {
      setOutcome({ message: explain(error as Error), failed: true, busy: false });
    }
  }

  const backUp = async () => {
    const saved = await download(await store.backUp(), words.backupFile);
    return saved ? words.backedUp(inDesktopApp) : words.notBackedUp;
  };

  const restore = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    run(async () => {
      const { records, games, gamesKept, replays } = await store.restore(file);
      return words.restored(records, games, gamesKept, replays);
    }, whyNotRestored);
    // Otherwise choosing the same file again would be no change, and do nothing.
    input.value = "";
  };

  return (
    <section class="backup">
      <h3>{words.data}</h3>
      <p class="note">
        {words.dataNote(inDesktopApp)}{" "}
        {!install && !isInstalled() && isSecureContext && words.installNote}
      </p>
      <div class="buttons">
        <button
          type="button"
          aria-disabled={outcome.busy}
          onClick={() => run(backUp, (error) => words.backupFailed(error.message))}
        >
          {words.backUp}
        </button>
        <button
          type="button"
          aria-disabled={outcome.busy}
          onClick={() => outcome.busy || picker.current?.click()}
        >
          {words.restore}
        </button>
        {install && (
          <button type="button" onClick={install}>
            {words.install}
          </button>
        )}
      </div>
      <input ref={picker} type="file" hidden onChange={(event) => restore(event.currentTarget)} />
      <p role="status" class={outcome.failed ? "problem" : "outcome"}>
        {outcome.message}
      </p>
    </section>
  );
}
