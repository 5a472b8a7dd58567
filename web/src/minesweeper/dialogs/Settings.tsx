import type { DialogProps } from "../../game/Dialogs.tsx";
import { SettingsDialog } from "../../game/Settings.tsx";
import { settings } from "../../platform/settings.ts";
import { useValue } from "../../platform/useValue.ts";
import { dialogText } from "../../text/dialogs.ts";
import { text } from "../../text/page.ts";
import { chooseBoard } from "../commands.ts";
import type { Session } from "../session.ts";
import { levelOf, withLevel } from "../variants.ts";
import { CELL, viewport } from "../viewport.ts";
import { setCellSize } from "../zoom.ts";

const words = dialogText.settings;

function NoGuessRow({ session }: { session: Session }) {
  const board = session.boardNamed(useValue(settings)["minesweeper.board"]);
  return (
    <div class="setting">
      <span>
        <label for="no-guess">{words.noGuess}</label>{" "}
        <small>{levelOf(board) ? words.levelNotes[levelOf(board)] : words.noGuessOff}</small>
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

function CellSizeRow() {
  const chosen = useValue(settings)["minesweeper.cell_size"];
  const size = chosen || Math.round(viewport.usual);
  const shown = words.cellSizeValue(size, !chosen);
  return (
    <div class="setting">
      <span>
        <label for="cell-size">{words.cellSize}</label> <small>{shown}</small>
      </span>
      <div class="cell-size">
        <input
          id="cell-size"
          type="range"
          min={CELL.smallest}
          max={CELL.largest}
          value={size}
          aria-valuetext={shown}
          onInput={(event) => setCellSize(event.currentTarget.valueAsNumber)}
        />
        <button type="button" aria-disabled={!chosen} onClick={() => setCellSize(0)}>
          {words.automatic}
        </button>
      </div>
    </div>
  );
}

export function Settings({ session, close }: DialogProps<Session>) {
  return (
    <SettingsDialog store={session.store} close={close}>
      <NoGuessRow session={session} />
      <CellSizeRow />
    </SettingsDialog>
  );
}
