/** Turns the solver's findings into pages: words, and the cells to light for them. */

import type { Area, Cell, Guess, Proof, ProofStep, Verdict } from "../../generated/engine.ts";
import { paragraph } from "../../text/joining.ts";
import { teaching } from "../../text/teaching.ts";
import { field } from "../viewport.ts";
import type { Light } from "./marks.ts";
import type { Page } from "./panels.tsx";

const words = teaching.hint;
const MOST_SPOKEN = 6;

function place(cell: Cell): string {
  const [column, row] = field.swap(cell);
  return teaching.place(column + 1, row + 1);
}

export function spokenArea([from, to]: Area): string {
  return words.area(place(from), place(to));
}

function spokenCells(state: string, cells: Cell[]): string {
  const more = Math.max(0, cells.length - MOST_SPOKEN);
  return cells.length ? words.cells(state, cells.slice(0, MOST_SPOKEN).map(place), more) : "";
}

function lit(kind: Light["kind"], cells: Cell[]): Light[] {
  return cells.map((cell) => ({ cell, kind }));
}

/**
 * Returns the letter that labels one of a step's numbers, if the step's explanation uses letters.
 */
function letterOf(step: ProofStep, index: number): string | undefined {
  return step.logic === "pair" || step.needy || step.trail?.length
    ? teaching.letters[index]
    : undefined;
}

function numberLights(step: ProofStep): Light[] {
  return step.numbers.map(({ cell }, at) => ({ cell, kind: "number", letter: letterOf(step, at) }));
}

function spokenNumbers(step: ProofStep): string[] {
  return step.numbers
    .slice(0, MOST_SPOKEN)
    .map(({ cell, shown }, index) => words.cited(letterOf(step, index), shown, place(cell)));
}

/**
 * Returns dashed rings for the numbers that a proof rests on. A proof by counting gets none: it
 * rests on every mine found, and so many rings would only confuse.
 */
function supports(proof: Proof): Light[] {
  return proof.count ? [] : lit("support", proof.numbers);
}

function stepPage(proof: Proof, step: ProofStep, index: number): Page {
  const last = index === proof.steps.length - 1;
  const body = words.explain(step);
  const named = step.pattern
    ? words.pattern(step.pattern)
    : step.logic === "count" && words.counting;
  const wrong = last && proof.move === "wrong_flag";
  const found = [spokenCells(words.mine, step.mines), spokenCells(words.safe, step.safe)];
  return {
    title: !last ? words.first : (!wrong && named) || words.titles[proof.move],
    body: paragraph(body, wrong && words.takeOff),
    spoken: paragraph(...spokenNumbers(step), ...found),
    lights: [
      ...(last ? [...supports(proof), ...lit("known", proof.known)] : []),
      ...proof.steps.slice(0, index).flatMap(({ mines }) => lit("known", mines)),
      ...proof.steps.slice(0, index).flatMap(({ safe }) => lit("safe", safe)),
      ...lit("mine", step.mines),
      ...lit("safe", step.safe),
      ...numberLights(step),
    ],
    cursor: last ? proof.cell : undefined,
  };
}

export function proofPages(proof: Proof): Page[] {
  return proof.steps.map((step, index) => stepPage(proof, step, index));
}

export function hintPages(hint: Proof | Guess): Page[] {
  if (hint.move === "guess") {
    return [
      {
        title: hint.reason === "blind" ? words.tangled : words.noSafeCell,
        body: paragraph(words.guess(hint), field.markAt(hint.cell) === "F" && words.takeOff),
        spoken: spokenCells(words.marked, [hint.cell]),
        lights: lit("guess", [hint.cell]),
        cursor: hint.cell,
      },
    ];
  }
  const main = hint.steps.at(-1) as ProofStep;
  const supported = supports(hint).length > main.numbers.length;
  return [
    {
      title: words.look,
      body: words.lookFor[hint.move],
      spoken: spokenArea(hint.area),
      area: hint.area,
    },
    {
      title: words.numbers,
      body: words.matter(main.numbers.length, supported, hint.count),
      spoken: paragraph(...spokenNumbers(main)),
      lights: [...supports(hint), ...numberLights(main)],
    },
    ...proofPages(hint),
  ];
}

export function verdictPage(verdict: Verdict): Page {
  const safe = verdict.verdict === "needless" && verdict.proof ? [verdict.proof.cell] : [];
  const safer = verdict.safest && verdict.lowest !== verdict.chance ? [verdict.safest] : [];
  return {
    title: teaching.verdict.titles[verdict.verdict],
    body: teaching.verdict.explain(verdict),
    spoken: spokenCells(words.safe, safe) + spokenCells(words.marked, safer),
    lights: [...lit("number", [verdict.cell]), ...lit("safe", safe), ...lit("guess", safer)],
  };
}
