import { loadAccount } from "../../account/load.ts";
import type { ThemeName } from "../../engine/calls.ts";
import { Backup } from "../../shell/Backup.tsx";
import { Dialog } from "../../shell/Dialog.tsx";
import { inDesktopApp } from "../../shell/desktop.ts";
import { useValue } from "../../shell/observable.ts";
import { changeSetting, settings } from "../../shell/settings.ts";
import { useLoaded } from "../../shell/useLoaded.ts";
import { dialogText } from "../../text/dialogs.ts";
import { text } from "../../text/page.ts";
import { chooseBoard } from "../inbox.ts";
import { levelOf, withLevel } from "../variants.ts";
import type { DialogProps } from "./Dialogs.tsx";

const words = dialogText.settings;

interface SwitchProps {
  name: "sound" | "confirm_new_game" | "minesweeper.upright";
  label: string;
  note?: string;
}

function Switch({ name, label, note }: SwitchProps) {
  return (
    <label class="setting">
      <span>
        {label} {note && <small>{note}</small>}
      </span>
      <input
        type="checkbox"
        class="switch"
        checked={useValue(settings)[name]}
        onChange={(event) => changeSetting(name, event.currentTarget.checked)}
      />
    </label>
  );
}

function NoGuess({ session }: Pick<DialogProps, "session">) {
  const board = session.boardNamed(useValue(settings)["minesweeper.board"]);
  return (
    <div class="setting">
      <span>
        <label for="no-guess">{words.noGuess}</label>{" "}
        <small>{words.levelNotes[levelOf(board)]}</small>
      </span>
      <select
        id="no-guess"
        value={levelOf(board)}
        onChange={(event) => chooseBoard(withLevel(board, event.currentTarget.value))}
      >
        {["", ...session.engine.call("minesweeper.levels", {})].map((level) => (
          <option key={level} value={level}>
            {text.levels[level]}
          </option>
        ))}
      </select>
    </div>
  );
}

function Site({ session, close }: DialogProps) {
  const account = useLoaded(() => loadAccount(session.store), close);
  return account ? <account.Site /> : null;
}

export function Settings({ session, close }: DialogProps) {
  const { engine, store } = session;
  const { theme, hold_ms } = useValue(settings);
  const choices = engine.call("profile.choices", {});
  return (
    <Dialog title={text.controls.settings} onClose={close}>
      <NoGuess session={session} />
      <div class="setting">
        <label for="theme">{words.theme}</label>
        <select
          id="theme"
          value={theme}
          onChange={(event) => changeSetting("theme", event.currentTarget.value as ThemeName)}
        >
          {choices.themes.map((name) => (
            <option key={name} value={name}>
              {words.themes[name]}
            </option>
          ))}
        </select>
      </div>
      <Switch name="sound" label={words.sound} />
      <Switch name="confirm_new_game" label={words.confirm} />
      <Switch name="minesweeper.upright" label={words.upright} note={words.uprightNote} />
      <div class="setting">
        <span>
          <label for="hold">{words.hold}</label> <small>{words.holdValue(hold_ms)}</small>
        </span>
        <input
          id="hold"
          type="range"
          min={choices.hold_ms[0]}
          max={choices.hold_ms[1]}
          step={50}
          value={hold_ms}
          aria-valuetext={words.holdValue(hold_ms)}
          onInput={(event) => changeSetting("hold_ms", event.currentTarget.valueAsNumber)}
        />
      </div>
      {inDesktopApp && <Site session={session} close={close} />}
      <Backup store={store} />
      <p class="note">
        <a href="notices.txt" target="_blank" rel="noopener">
          {words.notices}
        </a>
      </p>
    </Dialog>
  );
}
