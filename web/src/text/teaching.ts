/** The words of hints, odds and verdicts. They load with the solver. */

import type { Guess, Verdict } from "../generated/engine.ts";
import { percent } from "./formats.ts";
import { clauses, paragraph } from "./joining.ts";
import { t } from "./message.ts";

import { explain, LETTERS } from "./proofs.ts";

const share = (thousandths: number) => percent(thousandths / 10);

function guess({ reason, chance, lowest }: Guess): string {
  if (chance === null) {
    return t(
      "This position is too complex to solve. No safe cell was found, though there may be one. The marked cell looks the least risky, but its odds are unknown.",
    );
  }
  const best = t("The best guess is the marked cell, whose chance of a mine is {chance}.", {
    chance: share(chance),
  });
  const why =
    lowest !== null && lowest < chance
      ? t(
          "Another is safer, at {lowest}, but {reason, select, forced {no later clue can help with the marked one, so you may as well guess now} searched {the marked one leads to the most wins} other {the marked one is likelier to give a useful clue}}.",
          { lowest: share(lowest), reason },
        )
      : t(
          "{reason, select, forced {No later clue can help with it, so you may as well guess now.} searched {This one leads to the most wins.} other {}}",
          { reason },
        );
  return paragraph(best, why);
}

function verdict({ verdict, chance, lowest }: Verdict): string {
  if (verdict === "mistake") return t("The numbers proved that this cell was a mine.");
  if (verdict === "needless") {
    return chance === null
      ? t("Your cell was a guess, but the ticked cell was certainly safe.")
      : t("Your cell’s chance of a mine was {chance}, but the ticked cell was certainly safe.", {
          chance: share(chance),
        });
  }
  if (lowest === null || chance === null)
    return t("This position was too complex to tell whether any cell was safe.");
  return lowest === chance
    ? t(
        "No cell was certainly safe. Your cell’s chance of a mine was {chance}, and no cell was safer.",
        { chance: share(chance) },
      )
    : t(
        "No cell was certainly safe. Your cell’s chance of a mine was {chance}, and the marked cell’s was {lowest}.",
        { chance: share(chance), lowest: share(lowest) },
      );
}

export const teaching = {
  letters: LETTERS,
  next: t("Next"),
  done: t("Done"),
  thinking: t("Thinking…"),
  failed: t("The solver could not run. Reload the page and try again."),
  place: (column: number, row: number) => t("row {row}, column {column}", { row, column }),

  hint: {
    name: t("Hint"),
    start: t("Open any cell. The first is always safe, and so are its neighbours."),
    replayOver: t("This game is over. Step back to an earlier move for a hint."),
    look: t("Where to look"),
    lookFor: {
      open: t("A cell in the framed area is certainly safe."),
      flag: t("A cell in the framed area is certainly a mine."),
      wrong_flag: t("One of your flags in the framed area is wrong."),
    },
    area: (from: string, to: string) => t("It runs from {from} to {to}.", { from, to }),
    numbers: t("Which numbers to use"),
    matter: (lit: number, supports: boolean, counts: boolean) => {
      const main = counts
        ? t(
            "Count the mines that are left{lit, plural, =0 {} =1 {, then look at the highlighted number} other {, then look at the # highlighted numbers together}}.",
            { lit },
          )
        : t(
            "Look at {lit, plural, =1 {the highlighted number} other {the # highlighted numbers together}}.",
            { lit },
          );
      return paragraph(
        main,
        supports && t("Numbers with a dashed ring show where mines lie nearby."),
      );
    },
    first: t("First step"),
    titles: { open: t("A safe cell"), flag: t("A mine"), wrong_flag: t("A wrong flag") },
    pattern: (name: string) => t("The {name} pattern", { name }),
    counting: t("Counting the mines"),
    explain,
    takeOff: t("Remove its flag."),
    noSafeCell: t("No cell is certainly safe"),
    tangled: t("Too complex to solve"),
    guess,
    /** Says where a lit number is, for a screen reader. */
    cited: (name: string | undefined, shown: number, place: string) =>
      name
        ? t("{letter} is the {shown} at {place}.", { letter: name, shown, place })
        : t("The {shown} at {place}.", { shown, place }),
    cells: (state: string, places: string[], more: number) =>
      t("{state}: {places}{more, plural, =0 {} other {; and # more}}.", {
        state,
        places: clauses(places),
        more,
      }),
    lights: {
      number: t("highlighted"),
      safe: t("safe"),
      mine: t("mine"),
      known: t("mine"),
      guess: t("marked"),
    } as Record<string, string>,
    safe: t("Safe"),
    mine: t("Mine"),
    marked: t("Marked"),
  },

  odds: {
    on: t("Odds shown. Each covered cell now gives its chance of a mine."),
    off: t("Odds hidden."),
    unknownMark: "?",
    cell: (chance: number | null) =>
      chance === null
        ? t("odds unknown")
        : chance === 0
          ? t("certainly safe")
          : chance === 100
            ? t("certainly a mine")
            : t("{chance} chance of a mine", { chance: percent(chance) }),
    tangled: t(
      "Too complex to work out in full. The figures shown are exact, and cells marked ? are unknown.",
    ),
  },

  verdict: {
    name: t("Verdict"),
    titles: {
      mistake: t("A mistake"),
      needless: t("A needless guess"),
      unlucky: t("Bad luck"),
      unknown: t("Too complex to judge"),
    },
    explain: verdict,
    takeBack: t("Take it back"),
    offer: t("Undo takes the move back, and the game continues as practice."),
  },

  dealing: {
    name: t("No-guess board"),
    working: t("Finding a board that needs no guess…"),
    none: t("No board found"),
    noneBody: (level: string) =>
      t(
        "No {level} no-guess board was found at this size and number of mines. An ordinary board may need a guess.",
        { level },
      ),
    underWay: t("You already had a game under way on this ordinary board. Here it is."),
    ordinary: t("Play an ordinary board"),
  },
};
