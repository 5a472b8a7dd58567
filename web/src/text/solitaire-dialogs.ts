/** The words of the solitaires' statistics and rules, which load with those dialogs. */

import type { SolitaireName } from "../generated/engine.ts";
import { paragraph } from "./joining.ts";
import { t } from "./message.ts";

const GOAL = t(
  "Move every card to the foundations, which are the four places marked A. Each takes one suit, in order from ace to king.",
);
const ALTERNATING = t(
  "A card goes on the next higher rank of the other colour: a red 6 goes on a black 7. Cards in that order are called a run.",
);

export const solitaireDialogText = {
  stats: {
    fewest: t("Fewest moves"),
  },

  help: {
    freecell: [
      [t("The goal"), GOAL],
      [t("Columns"), paragraph(ALTERNATING, t("Any card can fill an empty column."))],
      [
        t("Free cells"),
        t(
          "Each of the four places marked Free holds any one card. You can move a run of one more card than there are empty free cells. Each other empty column doubles that.",
        ),
      ],
    ],
    klondike: [
      [
        t("The goal"),
        paragraph(GOAL, t("You can take a card back from a foundation if you need it.")),
      ],
      [
        t("Columns"),
        paragraph(
          ALTERNATING,
          t(
            "A run moves together, and a card turns up once it is uncovered. Only a king can fill an empty column.",
          ),
        ),
      ],
      [
        t("The stock"),
        t(
          "The stock is the face-down pile in the corner. Press it to draw one or three cards onto the pile beside it, called the waste, whose top card you can play. When the stock runs out, press its place to go through the cards again. With Vegas scoring you go through them once if you draw one, and three times if you draw three.",
        ),
      ],
    ],
    spider: [
      [
        t("The goal"),
        t(
          "Build eight runs. A run is cards of one suit in order, from king down to ace. Each finished run leaves its column by itself.",
        ),
      ],
      [
        t("Columns"),
        t(
          "Any card goes on the next higher rank, whatever its suit, or into an empty column. Cards move together only if they are in order and of one suit.",
        ),
      ],
      [
        t("The stock"),
        t(
          "The stock is the face-down pile in the corner. Press it to deal a card onto every column. You can do that five times, but not while a column is empty, unless fewer than ten cards are left to fill them.",
        ),
      ],
      [t("Score"), t("You start with 500 points. A move costs 1, and a finished run earns 100.")],
    ],
  } satisfies Record<SolitaireName, string[][]>,
  hintHelp: [
    t("Hints"),
    t(
      "A hint knows every card, even those that are face down, and follows a way to win whenever it finds one. Under Restart, you can ask whether the game can still be won. With either kind of help, a win counts but sets no record.",
    ),
  ],
  controls: {
    columns: [t("With"), t("Move a card"), t("Choose where"), t("Also")],
    rows: [
      [
        t("Mouse, touch"),
        t("Click or tap"),
        t("Drag"),
        t("Tap a card again to try its next place"),
      ],
      [
        t("Keys"),
        t("Enter"),
        t("Space, arrows, Space"),
        t(
          "1 to 0: go to a column. D: draw. U: undo. R: redo. H: hint, which Enter plays. S: read the pile aloud. F2: new game.",
        ),
      ],
      [
        t("Controller"),
        "A",
        t("X, stick, X"),
        t(
          "Right trigger: draw. Bumpers: undo and redo. Back: hint, which A plays. Y: new game. B: go to the buttons.",
        ),
      ],
    ],
  },
};
