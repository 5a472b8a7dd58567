/** The words of the dialogs, which load after the board is drawn. */

import type { Details } from "../engine/calls.ts";
import { number } from "./formats.ts";
import { t } from "./message.ts";

const fields: Record<string, string> = {
  width: t("Width"),
  height: t("Height"),
  mines: t("Mines"),
};

export const dialogText = {
  giveUp: {
    title: t("Give up this game?"),
    body: t("You have opened cells here, so starting again counts as a loss."),
    stopAsking: t("Don’t ask again"),
    keep: t("Keep playing"),
    confirm: t("Count as a loss"),
  },

  custom: {
    title: t("Custom size"),
    fields,
    note: t("Each size keeps its own game and statistics."),
    play: t("Play"),
    problem: ({ field, least, most }: Details) =>
      t(
        "{field, select, width {Width} height {Height} other {Mines}} must be a whole number from {least} to {most}.",
        { field, least, most: number(Number(most)) },
      ),
  },

  stats: {
    played: t("Played"),
    won: t("Won"),
    winRate: t("Win rate"),
    streak: t("Streak"),
    longestStreak: t("Longest streak"),
    best: t("Best time"),
    noFlags: t("Best, no flags"),
    bestSpeed: t("Best 3BV/s"),
    daily: t("Daily board"),
    replays: t("Replays"),
    charts: t("Charts"),
    counting: t("Recalculating your statistics…"),
    reset: t("Reset statistics"),
    resetWarning: t(
      "Reset the statistics of every board, and the daily streak? This cannot be undone, even by restoring a backup.",
    ),
    resetEverywhere: t("This also resets them on every device that uses your account."),
    resetConfirm: t("Reset"),
  },

  noGuessNote: t(
    "An ordinary board sometimes forces a guess. These can always be cleared by logic. Each level keeps its own game and statistics.",
  ),

  upright: { message: t("Turn this board upright, to see more of it?"), label: t("Turn it") },

  settings: {
    cellSize: t("Cell size"),
    cellSizeValue: (pixels: number, automatic: boolean) =>
      automatic ? t("Automatic, {pixels} px", { pixels }) : t("{pixels} px", { pixels }),
    automatic: t("Auto"),
    noGuess: t("No-guess boards"),
    noGuessOff: t("Boards that logic alone can clear"),
    levelNotes: {
      "": t("The classic game, which sometimes needs luck"),
      easy: t("Can be solved one number at a time"),
      standard: t("Can be solved by comparing two numbers"),
      hard: t("Needs several numbers at once, or the mine count"),
    } as Record<string, string>,
    data: t("Your games"),
    dataNote: (inApp: boolean) =>
      inApp
        ? t("They are stored on this computer. Restoring a backup adds to what is here.")
        : t("They are stored in this browser. Restoring a backup adds to what is here."),
    install: t("Install this game"),
    installNote: t("To install, choose “Add to Home Screen” or “Install” in the browser’s menu."),
    notices: t("Licences"),
    version: (version: string) => t("Version {version}", { version }),
    language: t("Language"),
    /** The choice that follows the browser's language, or the system's. */
    automaticLanguage: t("Automatic"),
    languageNote: t("The translations were made by a language model."),
    languageLoading: t("Loading the language…"),
    languageFailed: t("That language did not load. Check your connection."),
    languageUnsaved: t("The language cannot be changed while storage is full or blocked."),
  },

  help: {
    steps: [
      {
        title: t("Open every safe cell"),
        body: t(
          "A number counts the mines in the eight cells around it. Your first click is always safe.",
        ),
        picture: t("A mine, with a 1 in each cell around it."),
      },
      {
        title: t("Flag the mines you find"),
        body: t(
          "The middle 1 touches only one covered cell, so that cell is a mine. Flags are optional.",
        ),
        picture: t("A 1 whose only covered neighbour has a flag."),
      },
      {
        title: t("Click a number to open around it"),
        body: t(
          "Once a number has that many flags around it, one click opens the rest. If a flag is wrong, you lose.",
        ),
        picture: t("A 1 with one flag beside it, and its other covered neighbours marked."),
      },
    ],
    controls: t("Controls"),
    columns: [t("Device"), t("Open"), t("Flag"), t("Other")],
    rows: [
      [
        t("Mouse"),
        t("Click"),
        t("Right-click"),
        t("Both buttons, or the middle one, open around a number"),
      ],
      [t("Touch"), t("Tap"), t("Hold"), t("Flag mode swaps tap and hold. Pinch to zoom")],
      [
        t("Keys"),
        t("Space or Enter"),
        "F",
        t(
          "F2 new game, P pause, H hint, O odds, N next unfinished number, S describe the neighbours",
        ),
      ],
      [
        t("Controller"),
        "A",
        "X",
        t("Y new game, Start pause, Back hint, B between board and buttons"),
      ],
    ],
  },
};
