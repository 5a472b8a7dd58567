/** The words for importing, listing and deleting replays. */

import { number } from "./formats.ts";
import { paragraph } from "./joining.ts";
import { t } from "./message.ts";

export interface ImportCounts {
  state: "running" | "done" | "cancelled" | "unstored";
  total: number;
  added: number;
  /** Files that had been imported before. */
  known: number;
  failed: number;
}

function outcome({ state, total, added, known, failed }: ImportCounts): string {
  if (!total) return t("There are no files to import.");
  return paragraph(
    state === "cancelled" && t("The import was cancelled."),
    state === "unstored" && t("The import stopped, because storage is full or blocked."),
    t("{added, plural, one {# game was} other {# games were}} imported.", { added }),
    known && t("{known, plural, one {# was} other {# were}} already here.", { known }),
    failed &&
      t("{failed, plural, one {# file} other {# files}} could not be imported.", { failed }),
  );
}

export const archiveText = {
  importFiles: t("Import files"),
  importFolder: t("Import a folder"),
  notKept: t("This replay could not be kept. Storage may be full or blocked."),

  importing: {
    name: t("Import"),
    running: t("Importing. You can close this and play meanwhile."),
    progress: (done: number, total: number) =>
      t("{done} of {total, plural, one {# file} other {# files}}", { done: number(done), total }),
    outcome,
    failures: t("Files that were not imported"),
    foreign: t(
      "That file is not an AVF, EVF, MVF or RMV replay. If it is a position, open it by itself.",
    ),
    unread: t("That file could not be read."),
    dismiss: t("OK"),
    show: t("Show"),
  },

  list: {
    lists: { own: t("Your games"), imported: t("Imported") },
    notes: {
      own: t(
        "The latest 100 stay on this device. Starred games, and those that were among your ten best, stay permanently.",
      ),
      imported: t(
        "These stay on this device and in backups. They are not part of your statistics.",
      ),
    },
    none: {
      own: t("Finish a game, and it will be here."),
      imported: t("Games from other programs’ files are listed here."),
    },
    board: t("Board"),
    boardFilter: t("Show board"),
    allBoards: t("All boards"),
    playerFilter: t("Show player"),
    allPlayers: t("All players"),
    resultFilter: t("Show result"),
    results: {
      "": t("All results"),
      won: t("Won"),
      "no-flags": t("Won, no flags"),
      lost: t("Not won"),
    },
    order: t("Sort by"),
    orders: {
      newest: t("Newest first"),
      oldest: t("Oldest first"),
      fastest: t("Fastest first"),
      speed: t("Best 3BV/s"),
      efficiency: t("Most efficient"),
      bbbv: t("Highest 3BV"),
    },
    onlyStarred: t("Starred only"),
    starred: t("Starred"),
    showing: (shown: number, all: number) =>
      shown < all
        ? t("{shown} of {all, plural, one {# game} other {# games}}", { shown: number(shown), all })
        : t("{all, plural, one {# game} other {# games}}", { all }),
    charts: t("Charts"),
    chartsTitle: t("Imported games"),
    select: t("Select"),
    done: t("Done"),
    selectAll: (games: number) => t("Select all {games}", { games: number(games) }),
    selectGame: (date: string) => t("Select the game of {date}", { date }),
    more: t("Show more"),
  },

  deleting: {
    one: t("Delete replay"),
    chosen: (games: number) =>
      t("{games, plural, =0 {Delete replays} one {Delete # replay} other {Delete # replays}}", {
        games,
      }),
    question: (games: number, imported: boolean) =>
      paragraph(
        t(
          "{games, plural, =1 {Delete this replay} other {Delete these # replays}} from this device?",
          { games },
        ),
        imported ? t("Your own files are not touched.") : t("Your statistics stay as they are."),
      ),
    confirm: t("Delete"),
  },
};
