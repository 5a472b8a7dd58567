import { Dialog } from "../../shell/Dialog.tsx";
import { useValue } from "../../shell/observable.ts";
import { CommonRows, LastRows, Switch } from "../../shell/SettingRows.tsx";
import { changeSetting, settings } from "../../shell/settings.ts";
import { dialogText } from "../../text/dialogs.ts";
import { text } from "../../text/page.ts";
import { chooseBoard } from "../inbox.ts";
import { levelOf, withLevel } from "../variants.ts";
import type { DialogProps } from "./Dialogs.tsx";

const words = dialogText.settings;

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

export function Settings({ session, close }: DialogProps) {
  const { engine, store } = session;
  const { hold_ms } = useValue(settings);
  const choices = engine.call("profile.choices", {});
  return (
    <Dialog title={text.controls.settings} onClose={close}>
      <NoGuess session={session} />
      <CommonRows />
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
      <LastRows store={store} close={close} />
    </Dialog>
  );
}
