import { useState } from "preact/hooks";
import { Dialog } from "../../shell/Dialog.tsx";
import { changeSetting } from "../../shell/settings.ts";
import { dialogText } from "../../text/dialogs.ts";
import { command } from "../inbox.ts";
import { field } from "../viewport.ts";
import type { DialogProps } from "./Dialogs.tsx";

const words = dialogText.giveUp;

export function GiveUp({ close }: DialogProps) {
  const [stopAsking, setStopAsking] = useState(false);
  const confirm = () => {
    if (stopAsking) changeSetting("confirm_new_game", false);
    command((session) => session.newGame());
    close();
    // Once the dialog has gone: until then the board cannot take the focus.
    setTimeout(() => field.focus());
  };
  return (
    <Dialog title={words.title} narrow onClose={close}>
      <p>{words.body}</p>
      <label class="check">
        <input type="checkbox" onChange={(event) => setStopAsking(event.currentTarget.checked)} />
        {words.stopAsking}
      </label>
      <div class="buttons answers">
        <button type="button" onClick={close}>
          {words.keep}
        </button>
        <button type="button" class="primary" autofocus onClick={confirm}>
          {words.confirm}
        </button>
      </div>
    </Dialog>
  );
}
