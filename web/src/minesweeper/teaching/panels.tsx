/** The panel in the dock. A hint lies over a lesson, which shows again when the hint closes. */
import type { ComponentChild } from "preact";
import type { Area, Cell } from "../../generated/engine.ts";
import { announce } from "../../platform/announce.ts";
import { afterPaint } from "../../platform/frames.ts";
import { paragraph, sentence } from "../../text/joining.ts";
import { text } from "../../text/page.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { panel } from "../state.ts";
import { field, viewport } from "../viewport.ts";
import { type Light, showLights } from "./marks.ts";

export interface Page {
  title: string;
  body: string;
  /** Read to a screen reader after the body, for those who cannot see what is lit. */
  spoken?: string;
  lights?: Light[];
  area?: Area;
  /** The cell that the cursor moves to when the page is shown. */
  cursor?: Cell;
}

export interface Panel extends Page {
  name: string;
  /** The buttons, the main one last. With `repeats`, each of several quick presses counts. */
  actions?: { label: string; run(): void; repeats?: true }[];
  closeLabel?: string;
  /** Shown in place of the usual words and buttons. */
  whole?: ComponentChild;
  close(): void;
}

const layers: { lesson?: Panel; advice?: Panel } = {};

function View({ name, title, body, actions = [], closeLabel, close }: Panel) {
  return (
    <section class="teaching-panel" aria-label={name}>
      <h2>{title}</h2>
      <p>{body}</p>
      <div class="actions">
        {actions.map(({ label, run, repeats }, index) => (
          // Keyed from the end, so that the main button keeps the focus from page to page.
          <button
            key={actions.length - index}
            type="button"
            class={index === actions.length - 1 ? "primary" : undefined}
            data-repeats={repeats}
            onClick={run}
          >
            {label}
          </button>
        ))}
      </div>
      <IconButton icon="close" label={closeLabel ?? text.close} onClick={close} />
    </section>
  );
}

export function topPanel(): Panel | undefined {
  return layers.advice ?? layers.lesson;
}

export function showPanel(layer: keyof typeof layers, next?: Panel): void {
  if (!next && !layers[layer]) return;
  layers[layer] = next;
  const focused = document.activeElement?.closest(".teaching-panel");
  const shown = topPanel();
  panel.set(shown ? (shown.whole ?? <View {...shown} />) : null);
  showLights(shown?.lights ?? [], shown?.area);
  if (next?.cursor) field.moveCursor(next.cursor);
  if (next) announce(paragraph(sentence(next.title), next.body, next.spoken));
  // Wait until the panel has taken its room from the board, and then scroll the cells into view.
  afterPaint(() =>
    requestAnimationFrame(() => {
      if (focused && document.activeElement === document.body) field.focus();
      if (shown !== topPanel()) return;
      const cells = [...(shown?.area ?? []), ...(shown?.lights ?? []).slice(-6).map((l) => l.cell)];
      for (const cell of [...cells, ...(shown?.cursor ? [shown.cursor] : [])])
        viewport.reveal(cell);
    }),
  );
}

/**
 * Focuses the panel's main button, to help a keyboard or a controller when pressing that is the
 * only thing left to do.
 */
export function focusMainAction(): void {
  afterPaint(() => document.querySelector<HTMLElement>(".teaching-panel .primary")?.focus());
}
