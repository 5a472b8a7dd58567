/** What the teaching draws on the board: lit cells, a framed area, and the odds. */

import type { Area, Cell, Odds } from "../../generated/engine.ts";
import { phrases } from "../../text/joining.ts";
import { teaching } from "../../text/teaching.ts";
import { field, viewport } from "../viewport.ts";

export interface Light {
  cell: Cell;
  kind: "number" | "support" | "safe" | "mine" | "known" | "guess";
  letter?: string;
}

/**
 * Changing more cells than this would make a frame late. On a huge board a frame changes more all
 * the same, so that the odds are all drawn within MOST_FRAMES.
 */
const CELLS_A_FRAME = 40;
const MOST_FRAMES = 20;

const lights = new Map<string, Light>();
const chances = new Map<string, number | null>();
const box = document.createElement("div");
box.className = "area";
let area: Area | undefined;
let spreading = 0;

function cellOf(key: string): Cell {
  return key.split(",").map(Number) as Cell;
}

function draw(key: string): void {
  const cell = cellOf(key);
  const [light, chance] = [lights.get(key), chances.get(key)];
  const odds = chance === null ? teaching.odds.unknownMark : chance;
  const marks = { light: light?.kind, letter: light?.letter, odds };
  const item = field.elementOf(cell);
  for (const [name, value] of Object.entries(marks)) {
    if (value === undefined) item?.removeAttribute(`data-${name}`);
    else item?.setAttribute(`data-${name}`, String(value));
  }
  item?.style.setProperty("--risk", `${chance ?? ""}`);
  field.describe(cell);
}

function drawArea(): void {
  if (!area) return box.remove();
  const [[left, top], [right, bottom]] = [field.swap(area[0]), field.swap(area[1])];
  const lengths = { column: left, row: top, columns: right - left + 1, rows: bottom - top + 1 };
  for (const [name, cells] of Object.entries(lengths))
    box.style.setProperty(`--${name}`, `${cells}`);
  viewport.frame.append(box);
}

/** Replaces all lights, and the framed area. If two lights are on one cell, the later is shown. */
export function showLights(next: Light[], frame?: Area): void {
  const before = [...lights.keys()];
  lights.clear();
  for (const light of next) lights.set(light.cell.join(), light);
  for (const key of new Set([...before, ...lights.keys()])) draw(key);
  area = frame;
  drawArea();
}

/**
 * Draws the odds over several frames, and resolves once all are drawn. If newer odds come first, it
 * never resolves.
 */
export function showOdds(rows: Odds["rows"] = []): Promise<void> {
  const wanted = new Map<string, number | null>();
  rows.forEach((row, y) => {
    row.match(/../g)?.forEach((digits, x) => {
      const chance = Number.parseInt(digits, 16);
      if (/[.F]/.test(field.markAt([x, y]) ?? ""))
        wanted.set(`${x},${y}`, chance > 100 ? null : chance);
    });
  });
  const changed = [...new Set([...chances.keys(), ...wanted.keys()])].filter(
    (key) => chances.get(key) !== wanted.get(key),
  );
  const share = Math.max(CELLS_A_FRAME, Math.ceil(changed.length / MOST_FRAMES));
  cancelAnimationFrame(spreading);
  return new Promise((resolve) => {
    const spread = () => {
      for (const key of changed.splice(0, share)) {
        const chance = wanted.get(key);
        if (chance === undefined) chances.delete(key);
        else chances.set(key, chance);
        draw(key);
      }
      if (changed.length) spreading = requestAnimationFrame(spread);
      else resolve();
    };
    spreading = requestAnimationFrame(spread);
  });
}

field.annotations = {
  apply(cell, state, name) {
    if (!lights.size && !chances.size) return name;
    const [light, chance] = [lights.get(cell.join()), chances.get(cell.join())];
    // The style sheet reads this copy of the state, which only marked cells have.
    if (light || chance !== undefined) field.elementOf(cell)?.setAttribute("data-under", state);
    const covered = /[.F]/.test(field.markAt(cell) ?? "");
    const odds = chance !== undefined && covered && teaching.odds.cell(chance);
    return phrases(name, light && (light.letter ?? teaching.hint.lights[light.kind]), odds);
  },
  redraw() {
    for (const key of new Set([...lights.keys(), ...chances.keys()])) draw(key);
    drawArea();
  },
  clear() {
    cancelAnimationFrame(spreading);
    lights.clear();
    chances.clear();
    area = undefined;
  },
};
