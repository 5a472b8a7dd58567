import { useEffect, useState } from "preact/hooks";
import { ask } from "../../engine/solver.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { Icon } from "../../shell/Icon.tsx";
import { useValue } from "../../shell/observable.ts";
import { settings } from "../../shell/settings.ts";
import { learning } from "../../text/lessons.ts";
import { text } from "../../text/page.ts";
import { teaching } from "../../text/teaching.ts";
import type { DialogProps } from "../dialogs/Dialogs.tsx";
import { dialog } from "../state.ts";
import { Lesson } from "./lesson.ts";

export function Learn({ session, close }: DialogProps) {
  const [names, setNames] = useState<string[] | null>([]);
  const learned = useValue(settings);
  useEffect(() => void ask("lessons", {}).then(setNames, () => setNames(null)), []);
  // The dialog stays until the lesson is there, so that the game's clock never runs in between.
  const begin = async (name: string) => {
    await new Lesson(session, names ?? []).begin(name);
    if (dialog.value === "learn") close();
  };
  return (
    <Dialog title={text.controls.learn} onClose={close}>
      <p class={names ? "note" : "problem"}>{names ? learning.intro : teaching.failed}</p>
      <ol class="lessons">
        {names?.map((name, index) => {
          const done = learned[`minesweeper.learned.${name}`];
          return (
            <li key={name}>
              <button type="button" data-lesson={name} onClick={() => begin(name)}>
                <span class="order" aria-hidden="true" data-done={done}>
                  {done ? <Icon name="check" /> : index + 1}
                </span>
                {learning.lessons[name]?.title}
                {done && <span class="unseen">{learning.finished}</span>}
              </button>
            </li>
          );
        })}
      </ol>
    </Dialog>
  );
}
