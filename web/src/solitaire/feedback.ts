/** Feedback on a move: its sound, its words for a screen reader, and the animation for a win. */
import { translation } from "../cards/sprite.ts";
import type { SolitaireView, StepReply } from "../generated/engine.ts";
import { announce } from "../platform/announce.ts";
import { playSound } from "../platform/sound.ts";
import { paragraph, sentence } from "../text/joining.ts";
import { solitaireText as words } from "../text/solitaire.ts";
import { game } from "./state.ts";
import { table } from "./table.ts";

const { speech } = words;
const CELEBRATION_MS = 3400;
const CELEBRATION_STEPS = 36;

function atHome({ piles }: SolitaireView): number {
  return piles.reduce((sum, [name, cards]) => sum + (name.startsWith("h") ? cards.length : 0), 0);
}

/** Announces a step and plays its sound. `opening` is said first, for a step such as an undo. */
export function report(before: SolitaireView, { view, trail }: StepReply, opening?: string): void {
  const [move] = trail;
  const wasUp = new Set(before.piles.flatMap(([, cards]) => cards.map(([id, up]) => up && id)));
  const turned = view.piles.flatMap(([, cards]) =>
    cards.flatMap(([id, face]) => (face && !wasUp.has(id) ? [face] : [])),
  );
  const followed = atHome(view) - atHome(before) - Number(move?.to.startsWith("h") ?? 0);
  const faces = move?.cards.map(([, face]) => face) ?? [];
  const said = [
    opening,
    move && faces.length && speech.moved(faces, move.to, game),
    move?.to === "s" && !turned.length && speech.turnedOver,
    move && turned.length && view.status !== "won" && speech.turned(turned),
    followed > 0 && speech.home(followed),
    view.stuck && sentence(words.stuck),
    view.status === "won" && paragraph(sentence(words.won), words.wonIn(view.ms, view.moves)),
  ];
  announce(paragraph(...said));
  playSound(view.status === "won" ? "won" : atHome(view) > atHome(before) ? "open" : "card");
}

/** Animates a win: the cards leave the foundations, wheel round the table, and go back. */
export function celebrate(): void {
  const { width, height, piles } = table.layout;
  const { size } = table.viewport;
  const middle = { x: (size.width - width) / 2, y: (size.height - height) / 2 };
  const radius = Math.min(middle.x, middle.y) - 0.3 * height;
  const homes = [...piles.keys()].filter((name) => name.startsWith("h")).slice(-4);
  const sprites = homes.flatMap((source) => table.spritesOf({ source, count: 13 }));
  sprites.forEach((sprite, index) => {
    const home = sprite.place ?? middle;
    const frames = Array.from({ length: CELEBRATION_STEPS + 1 }, (_, step) => {
      const time = step / CELEBRATION_STEPS;
      const out = Math.sin((Math.PI / 2) * Math.min(1, 5 * Math.min(time, 1 - time)));
      const turn = index / sprites.length + 0.7 * time;
      const x = middle.x + radius * Math.sin(2 * Math.PI * turn);
      const y = middle.y - radius * Math.cos(2 * Math.PI * turn);
      const place = { x: home.x + out * (x - home.x), y: home.y + out * (y - home.y) };
      const upright = Math.round(index / sprites.length + (time < 0.5 ? 0 : 0.7));
      return { transform: `${translation(place)} rotate(${upright + out * (turn - upright)}turn)` };
    });
    sprite.animate(frames, 0, { duration: CELEBRATION_MS, delay: 8 * index });
  });
}
