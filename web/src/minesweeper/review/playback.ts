/** A replay on the main board. It sets the view as a game does, so odds and hints work on it. */

import { atom } from "nanostores";
import type { Cell, Commentary, Remark } from "../../generated/engine.ts";
import { announce } from "../../platform/announce.ts";
import { paragraph } from "../../text/joining.ts";
import { reviewText } from "../../text/review.ts";
import * as state from "../state.ts";
import { type Light, showLights } from "../teaching/marks.ts";
import { field, viewport } from "../viewport.ts";
import type { ReplayFrames } from "./frames.ts";
import { describeMove, describeRemark } from "./narration.ts";

const words = reviewText.player;
/**
 * One animation frame advances the replay by at most this long. After a longer gap, as in a hidden
 * tab, the replay does not skip what nobody watched.
 */
const LONGEST_FRAME_MS = 250;

const LIGHTS: Record<Remark["kind"], Light["kind"]> = {
  mistake: "mine",
  "wrong-flag": "safe",
  needless: "guess",
  guess: "guess",
  hesitation: "number",
};

export class Playback implements state.BoardMode {
  readonly replayFrames: ReplayFrames;
  readonly newGame: () => void;
  readonly at = atom({ ms: 0, moves: -1 });
  readonly playing = atom(false);
  readonly speed = atom(1);
  readonly comments = atom<Commentary | null>(null);
  private pointer = document.createElement("div");
  private frame = 0;
  private sought: Remark | undefined;

  constructor(replayFrames: ReplayFrames, leave: () => void) {
    this.replayFrames = replayFrames;
    this.newGame = leave;
    this.pointer.className = "pointer";
  }

  /** Puts the replay on the board, and returns a function that takes it off again. */
  start(): () => void {
    viewport.frame.append(this.pointer);
    this.seek(0);
    const steps = ({ key }: KeyboardEvent) => {
      if (!state.dialog.value && (key === "," || key === ".")) this.step(key === "," ? -1 : 1);
    };
    addEventListener("keydown", steps);
    const watches = [
      state.dialog.subscribe((open) => open && this.pause()),
      this.comments.subscribe(() => this.light()),
    ];
    return () => {
      this.pause();
      this.pointer.remove();
      removeEventListener("keydown", steps);
      for (const stop of watches) stop();
    };
  }

  /** The remarks on the move that is about to be made or, at the end, on the last one. */
  get remarks(): Remark[] {
    const move = Math.min(this.at.value.moves, this.replayFrames.frames.length - 1);
    return this.comments.value?.remarks.filter((remark) => remark.move === move) ?? [];
  }

  /** The remark for the caption. At the very start there is none, so that the title can be read. */
  get remark(): Remark | undefined {
    const { remarks, sought } = this;
    if (sought && remarks.includes(sought)) return sought;
    return this.at.value.ms > 0 ? remarks.at(-1) : undefined;
  }

  /** Where the replay stands, and the move that brought it there. */
  get position(): string {
    const [{ ms, moves }, { frames }] = [this.at.value, this.replayFrames];
    return paragraph(words.position(ms, moves, frames.length), describeMove(frames[moves - 1]));
  }

  receive(intent: state.Intent): void {
    const clicked = intent.do === "release" && intent.button === "left" && intent.cell;
    if (clicked || intent.do === "open" || intent.do === "mark") this.togglePause();
  }

  unfinished(): Cell[] {
    return [];
  }

  togglePause(): void {
    if (this.playing.value) return this.pause();
    if (this.at.value.ms >= this.replayFrames.ms) this.seek(0);
    this.playing.set(true);
    let before = performance.now();
    const advance = () => {
      const now = performance.now();
      this.seek(this.at.value.ms + Math.min(LONGEST_FRAME_MS, now - before) * this.speed.value);
      before = now;
      if (this.at.value.ms >= this.replayFrames.ms) this.pause();
      else this.frame = requestAnimationFrame(advance);
    };
    this.frame = requestAnimationFrame(advance);
  }

  pause(): void {
    cancelAnimationFrame(this.frame);
    this.playing.set(false);
  }

  seek(ms: number): void {
    this.show(Math.min(ms, this.replayFrames.ms), this.replayFrames.movesBy(ms));
  }

  step(way: 1 | -1): void {
    const { first, frames } = this.replayFrames;
    const moves = Math.max(first, Math.min(frames.length, this.at.value.moves + way));
    const [ms = 0, cell] = frames[moves - 1] ?? [];
    this.stopAt(ms, moves);
    if (cell) viewport.reveal(cell);
  }

  /** Shows the board as it was just before the move that a remark is about. */
  goTo(remark: Remark): void {
    const { move, cell } = remark;
    this.sought = remark;
    const [before = 0, after = 0] = [move - 1, move].map(
      (index) => this.replayFrames.frames[index]?.[0],
    );
    this.stopAt(Math.max(before, after - 1), move);
    field.moveCursor(cell);
    viewport.reveal(cell);
  }

  private stopAt(ms: number, moves: number): void {
    this.pause();
    this.show(ms, moves);
    const said = this.remarks.map(describeRemark);
    // Until the end, the remarks are about the move that comes next.
    const next = this.replayFrames.frames[moves];
    if (next && said.length) said.unshift(words.upcoming(describeMove(next)));
    announce(paragraph(this.position, ...said));
  }

  private show(ms: number, moves: number): void {
    const moved = moves !== this.at.value.moves;
    this.at.set({ ms, moves });
    state.elapsed.set(Math.floor(ms));
    const [column, row] = field.swap(this.replayFrames.pointerAt(ms));
    const within = (cells: number, most: number) => Math.max(0, Math.min(most, cells));
    const [x, y] = [within(column, field.columns), within(row, field.rows)];
    this.pointer.style.translate = `calc(${x} * var(--cell)) calc(${y} * var(--cell))`;
    if (!moved) return;

    const [, cell, mines_left = 0, status = "ready"] = this.replayFrames.frames[moves - 1] ?? [];
    const rows = this.replayFrames.rowsAfter(moves);
    field.draw(rows);
    state.minesLeft.set(mines_left);
    state.status.set(status);
    const rest = { assisted: false, practice: false, before: null, exploded: [] };
    state.view.set({ rows, status, mines_left, ms, ...rest });
    this.light();
    if (cell && this.playing.value && viewport.extent.value === "scrolls") viewport.reveal(cell);
  }

  private light(): void {
    const lights = this.remarks.flatMap(({ kind, cell, safe }): Light[] => [
      { cell, kind: LIGHTS[kind] },
      ...(safe ? [{ cell: safe, kind: "safe" } as const] : []),
    ]);
    showLights(lights);
  }
}
