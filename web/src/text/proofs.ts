/**
 * The sentences of a proof. A "number" is an open cell that shows one, and `shown` is its digit.
 * A, B and C are letters that label numbers on the board, and are the same in every language.
 */

import type { CitedNumber, ProofStep } from "../generated/engine.ts";
import { list, number } from "./formats.ts";
import { paragraph } from "./joining.ts";
import { t } from "./message.ts";

/** The letters that label a step's numbers on the board, if it has from two to six of them. */
export const LETTERS = [..."ABCDEF"];

function lacking(team: CitedNumber[]): number {
  return team.reduce((sum, cited) => sum + cited.needs, 0);
}

/** The object of the verb "needs". It has "more" if some of the mines are known already. */
function needed(...team: CitedNumber[]): string {
  const count = lacking(team);
  return team.some((cited) => cited.needs < cited.shown)
    ? t(
        "{count, plural, =1 {one more mine} =2 {two more mines} =3 {three more mines} =4 {four more mines} other {# more mines}}",
        { count },
      )
    : t(
        "{count, plural, =1 {one mine} =2 {two mines} =3 {three mines} =4 {four mines} other {# mines}}",
        { count },
      );
}

function single({ numbers: [cited], safe, mines }: ProofStep): string {
  if (!cited) return "";
  const { shown } = cited;
  if (!shown) return t("This cell is empty, so no cell around it is a mine.");
  if (safe.length) {
    return t(
      "This {shown} already touches {shown, plural, =1 {its mine} =2 {both its mines} other {all # of its mines}}, so its other {safe, plural, =1 {cell is} other {cells are}} safe.",
      { shown, safe: safe.length },
    );
  }
  return cited.needs === shown
    ? t(
        "This {shown} has {places, plural, =1 {only one place for its mine, so that cell is a mine} =2 {only two places for its mines, so both are mines} =3 {only three places for its mines, so all are mines} other {only # places for its mines, so all are mines}}.",
        { shown, places: mines.length },
      )
    : t(
        "This {shown} needs {mines}, and has {places, plural, =1 {only one place for it, so that cell is a mine} =2 {only two places for them, so both are mines} =3 {only three places for them, so all are mines} other {only # places for them, so all are mines}}.",
        { shown, mines: needed(cited), places: mines.length },
      );
}

function pair({ numbers: [a, b], pattern, safe: safeCells, mines, numbers }: ProofStep): string {
  if (!a || !b) return "";
  const safe = safeCells.length;
  const isReduced = pattern && numbers.some(({ shown, needs }) => needs < shown);
  const lead = isReduced && t("Minus their known mines, these are a {pattern}.", { pattern });
  if (pattern === "1-2-1") {
    return paragraph(
      lead,
      t(
        "B needs two mines, and can share only one with A and one with C. So they lie opposite A and C. That completes all three numbers{safe, plural, =0 {} =1 {, so their other cell is safe} other {, so their other cells are safe}}.",
        { safe },
      ),
    );
  }
  if (pattern === "1-2-2-1") {
    return paragraph(
      lead,
      t(
        "B needs two mines and can share only one with A, so the other lies opposite C. Likewise, one lies opposite B. That completes all four numbers{safe, plural, =0 {} =1 {, so their other cell is safe} other {, so their other cells are safe}}.",
        { safe },
      ),
    );
  }
  if (!mines.length) {
    return paragraph(
      lead,
      t(
        "A needs {mines}, and every cell left for {count, plural, =1 {it} other {them}} also touches B. That completes B, so B’s other {safe, plural, =1 {cell is} other {cells are}} safe.",
        { mines: needed(a), count: a.needs, safe },
      ),
    );
  }
  return paragraph(
    lead,
    t(
      "A needs {mines}, but B allows only {allowed, plural, =1 {one} =2 {two} =3 {three} other {#}} in the cells that they share. So A’s other {rest, plural, =1 {cell is a mine} other {cells are mines}}.",
      { mines: needed(a), allowed: b.needs, rest: mines.length },
    ),
    safe &&
      t(
        "The shared cells then complete B, so B’s other {safe, plural, =1 {cell is} other {cells are}} safe.",
        { safe },
      ),
  );
}

/**
 * Two groups of numbers are compared. `first` and `second` are lists of letters, such as "A and B",
 * and `firsts` and `seconds` count them. `either` is a list with "or".
 */
function teams({ numbers, needy = 0, safe: safeCells, mines }: ProofStep): string {
  const [needing, allowing] = [numbers.slice(0, needy), numbers.slice(needy)];
  const [a, b] = [LETTERS.slice(0, needy), LETTERS.slice(needy, numbers.length)];
  const [first, firsts, second, seconds] = [list(a), a.length, list(b), b.length];
  const [safe, or] = [safeCells.length, { type: "disjunction" } as const];
  if (!mines.length) {
    return t(
      "{first} {firsts, plural, =1 {needs} other {together need}} {mines}, and every cell left for {count, plural, =1 {it} other {them}} also touches {either}. That completes {second}, so {seconds, plural, =1 {{second}’s} other {their}} other {safe, plural, =1 {cell is} other {cells are}} safe.",
      {
        first,
        firsts,
        mines: needed(...needing),
        count: lacking(needing),
        either: list(b, or),
        second,
        seconds,
        safe,
      },
    );
  }
  return paragraph(
    t(
      "{first} {firsts, plural, =1 {needs} other {together need}} {mines}, but {second} {seconds, plural, =1 {allows} other {together allow}} only {allowed, plural, =1 {one} =2 {two} =3 {three} other {#}} in the cells shared with {either}. So the marked {rest, plural, =1 {cell is a mine} other {cells are mines}}.",
      {
        first,
        firsts,
        mines: needed(...needing),
        second,
        seconds,
        allowed: lacking(allowing),
        either: list(a, or),
        rest: mines.length,
      },
    ),
    safe &&
      t(
        "The shared cells then complete {second}, so {seconds, plural, =1 {{second}’s} other {their}} other {safe, plural, =1 {cell is} other {cells are}} safe.",
        { second, seconds, safe },
      ),
  );
}

/** Supposes the opposite of what is proved, gives the sentences that follow, and concludes. */
function supposing({ safe }: ProofStep, ...consequences: string[]): string {
  return safe.length
    ? paragraph(
        t("Suppose that the ticked cell is a mine."),
        ...consequences,
        t("So the ticked cell is safe."),
      )
    : paragraph(
        t("Suppose that the marked cell is safe."),
        ...consequences,
        t("So the marked cell is a mine."),
      );
}

function chain(step: ProofStep): string {
  if (step.needy) return teams(step);
  const trail = (step.trail ?? []).map((outcome, index) =>
    t(
      "Then {letter} {outcome, select, full {is complete} fills {needs mines in all its other cells} over {has too many mines} other {has too few mines}}.",
      { letter: LETTERS[index], outcome },
    ),
  );
  return trail.length
    ? supposing(step, ...trail)
    : supposing(
        step,
        t("Then no arrangement of mines fits all {lit, plural, other {# highlighted numbers}}.", {
          lit: step.numbers.length,
        }),
      );
}

/** A proof that counts the mines. `left` are still to be found, and `lit` numbers are highlighted. */
function byCount(step: ProofStep): string {
  const { total = 0, left = 0, least = 0, most = 0, fault, outside } = step;
  const [lit, safe] = [step.numbers.length, step.safe.length];
  if (!left)
    return t(
      "{total, plural, =1 {The only mine is} other {All # mines are}} accounted for, so every other cell is safe.",
      { total },
    );
  const lead =
    left === total
      ? t("The board has {total, plural, one {# mine} other {# mines}}.", { total })
      : t(
          "Of the {total, plural, other {# mines}}, {left, plural, one {# is} other {# are}} still to be found.",
          { total, left },
        );
  if (outside && fault === "over") {
    return paragraph(
      lead,
      t(
        "The highlighted {lit, plural, =1 {number needs} other {numbers need}} {left, plural, =1 {it} =2 {both} other {them all}}, so none is left for the ticked {safe, plural, =1 {cell} other {cells}}.",
        { lit, left, safe },
      ),
    );
  }
  if (outside && fault === "short") {
    return paragraph(
      lead,
      lit
        ? t(
            "At most {most} can lie by the highlighted {lit, plural, =1 {number} other {numbers}}, so every other covered cell is a mine.",
            { most: number(left - step.mines.length), lit },
          )
        : t("Only that many cells are left, so each is a mine."),
    );
  }
  const consequence =
    fault === "over"
      ? t(
          "Then the highlighted {lit, plural, =1 {number makes} other {numbers make}} that at least {least}.",
          { lit, least: number(least) },
        )
      : fault === "short"
        ? t(
            "Then the highlighted {lit, plural, =1 {number leaves} other {numbers leave}} room for only {most}.",
            { lit, most: number(most) },
          )
        : t(
            "Then no arrangement that fits the highlighted {lit, plural, =1 {number} other {numbers}} has exactly {left}.",
            { lit, left: number(left) },
          );
  return paragraph(lead, supposing(step, consequence));
}

const EXPLAIN: Record<ProofStep["logic"], (step: ProofStep) => string> = {
  single,
  pair,
  chain,
  count: byCount,
  singles: () =>
    t(
      "Each highlighted number has only as many covered cells as it has mines, so those are mines.",
    ),
  earlier: () =>
    t("The marked cells follow from the highlighted numbers, taken one or two at a time."),
};

export function explain(step: ProofStep): string {
  return EXPLAIN[step.logic](step);
}
