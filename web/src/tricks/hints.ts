/** Shows a hint, with its move made ready so that one more press plays it. */

import type { TrickHint } from "../generated/engine.ts";
import { announce } from "../platform/announce.ts";
import { paragraph } from "../text/joining.ts";
import { hintText } from "../text/tricks-hints.ts";
import { bid, chosen, hint, message } from "./state.ts";

function focusSoon(selector: string): void {
  requestAnimationFrame(() =>
    document.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true }),
  );
}

export function showHint({ move, reason }: TrickHint): void {
  const said = paragraph(hintText.move(move), hintText.reasons[reason]);
  const card = move.startsWith("c") ? move.slice(1) : undefined;
  message.set("");
  if (move.startsWith("p")) chosen.set(move.slice(1).split(","));
  if (move.startsWith("b"))
    bid.set({ value: move === "blind" ? move : Number(move.slice(1)), at: 0 });
  hint.set({ said, card });
  announce(said);
  focusSoon(
    card ? `.hand [data-card="${card}"]` : move === "look" ? ".blind .primary" : ".prompt .primary",
  );
}
