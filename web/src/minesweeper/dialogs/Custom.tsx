import { useState } from "preact/hooks";
import { attempt, Refusal } from "../../engine/calls.ts";
import type { DialogProps } from "../../game/Dialogs.tsx";
import { settings } from "../../platform/settings.ts";
import { plainCharacters } from "../../platform/typed-text.ts";
import { dialogText } from "../../text/dialogs.ts";
import { text } from "../../text/page.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { chooseSize } from "../commands.ts";
import type { Session } from "../session.ts";
import { board } from "../state.ts";

const words = dialogText.custom;
const FIELDS = ["width", "height", "mines"] as const;

/**
 * Reads a typed number, accepting "1,000", " 20 " and other scripts' digits. Anything else is returned
 * as text, for the engine to refuse.
 */
function typedNumber(typed: string): number | string {
  const plain = plainCharacters(typed).trim();
  const whole = /^\+?(\d{1,9}|\d{1,3}[,.' ]\d{3})$/.test(plain);
  return whole ? Number(plain.replace(/\D/g, "")) : plain;
}

export function Custom({ session, close }: DialogProps<Session>) {
  const [problem, setProblem] = useState<Refusal>();
  const [first] = useState(() =>
    board.value.custom ? board.value : session.boardNamed(settings.value["minesweeper.custom"]),
  );
  const play = (form: HTMLFormElement) => {
    const input = (name: unknown) => form.elements.namedItem(String(name)) as HTMLInputElement;
    const [width, height, mines] = FIELDS.map((name) => typedNumber(input(name).value));
    const chosen = attempt(() =>
      session.engine.call("minesweeper.custom", { width, height, mines }),
    );
    if (chosen instanceof Refusal) {
      setProblem(chosen);
      input(chosen.details.field).focus();
    } else {
      chooseSize(chosen);
      close();
    }
  };
  return (
    <Dialog title={words.title} narrow onClose={close}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          play(event.currentTarget);
        }}
      >
        <div class="sizes">
          {FIELDS.map((name) => (
            <label key={name}>
              {words.fields[name]}
              <input
                name={name}
                inputMode="numeric"
                autocomplete="off"
                autofocus={name === "width"}
                defaultValue={String(first[name])}
                aria-invalid={problem?.details.field === name}
                aria-describedby={problem?.details.field === name ? "size-problem" : undefined}
                onFocus={(event) => event.currentTarget.select()}
              />
            </label>
          ))}
        </div>
        {problem ? (
          <p id="size-problem" class="problem" role="alert">
            {words.problem(problem.details)}
          </p>
        ) : (
          <p class="note">{words.note}</p>
        )}
        <div class="buttons answers">
          <button type="button" onClick={close}>
            {text.cancel}
          </button>
          <button type="submit" class="primary">
            {words.play}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
