/** The words of backing up and restoring. */

import type { Details } from "../engine/calls.ts";
import type { RestoreOutcome } from "../generated/engine.ts";
import { date } from "./formats.ts";
import { paragraph } from "./joining.ts";
import { t } from "./message.ts";
import { text } from "./page.ts";

export interface RestoreCounts {
  /** The results that were new here, by what became of them. */
  results: Record<RestoreOutcome, number>;
  games: number;
  /** Games in the file that gave way to another game under way on the same board. */
  gamesKept: number;
  /** Games in the file that only a later release can read. */
  gamesAside: number;
  replays: number;
  /** The settings that were changed later in the file than here. */
  settings: number;
}

function restored({
  results,
  games,
  gamesKept,
  gamesAside,
  replays,
  settings,
}: RestoreCounts): string {
  const { shown, voided, hidden, newer } = results;
  return paragraph(
    shown || games
      ? t(
          "Restored {shown, plural, one {# result} other {# results}} and {games, plural, one {# game} other {# games}} in progress.",
          { shown, games },
        )
      : t("That backup has no new results to show."),
    hidden &&
      t(
        "{hidden, plural, one {# result is} other {# results are}} not shown, because the statistics here were reset later.",
        { hidden },
      ),
    voided &&
      t(
        "{voided, plural, one {# result is} other {# results are}} not shown, because the statistics were reset before the backup was made.",
        { voided },
      ),
    newer &&
      t(
        "{newer, plural, one {# result is} other {# results are}} not shown, because only a newer version of Quietfield can count them.",
        { newer },
      ),
    gamesKept &&
      t(
        "Kept {games, plural, one {# game} other {# games}} in progress here instead of the backup’s.",
        { games: gamesKept },
      ),
    gamesAside &&
      t("{games, plural, one {# game needs} other {# games need}} a newer version of Quietfield.", {
        games: gamesAside,
      }),
    settings && t("Updated {settings, plural, one {# setting} other {# settings}}.", { settings }),
    replays && t("Added {replays, plural, one {# replay} other {# replays}}.", { replays }),
  );
}

function whyNot(code: string, { field = "variant", record }: Details): string {
  const causes: Record<string, string> = {
    empty: t("That file is empty."),
    foreign: t("That file is not a Quietfield backup."),
    encoding: t(
      "That file is not a Quietfield backup, which is UTF-8 text. If an editor has changed its encoding, save it as UTF-8.",
    ),
    cut: t("That backup is incomplete, or is no longer valid JSON."),
    newer: t("That backup is from a newer version of Quietfield. Update, then try again."),
    "not-loaded": text.partFailed,
    NotReadableError: t("That file could not be read."),
    NotFoundError: t("That file could not be read."),
    QuotaExceededError: t("Storage is full."),
    VersionError: t(
      "Your games were saved by a newer version of Quietfield. Reload the page, then try again.",
    ),
    failed: t("This device’s storage is not available."),
  };
  const damage = record
    ? t("That backup is damaged: “{field}” in result {record} is missing or wrong.", {
        field,
        record,
      })
    : t("That backup is damaged: “{field}” is missing or wrong.", { field });
  return causes[code] ?? (code.endsWith("Error") ? `${causes.failed}` : damage);
}

export const backupText = {
  backUp: t("Back up to a file"),
  restore: t("Restore from a file"),
  backingUp: t("Backing up…"),
  restoring: t("Restoring…"),
  file: (day: string) => `quietfield-backup-${day}.json`,
  /** A message for each `Delivery`, which says as much as is known of where the file went. */
  delivered: {
    saved: t("Your backup has been saved."),
    downloading: t("Your backup is ready. Check that it is among your downloads."),
    shared: t("Your backup was sent to the app or folder that you chose. Check that it arrived."),
    declined: t("No backup was saved."),
  },
  notBackedUp: (code: string, details: Details) =>
    paragraph(t("No backup was made."), whyNot(code, details)),
  unsavedNote: t(
    "The games that you have played since saving stopped working can go into a separate file.",
  ),
  unsaved: t("Save only the unsaved games"),
  unsavedFile: (day: string) => `quietfield-unsaved-games-only-${day}.json`,
  restored,
  notRestored: (code: string, details: Details) =>
    paragraph(whyNot(code, details), t("Nothing was changed.")),
  seeQuestion: t("Finish restoring"),
  resetQuestion: t("Reset the statistics here too?"),
  resetFound: (game: string, stamp: number, results: number) =>
    t(
      "The backup’s {game} statistics were reset on {date}. Doing that here would erase {results, plural, one {# result} other {# results}} from before then.",
      { game, date: date(stamp, { dateStyle: "long" }), results },
    ),
  keepResults: t("Keep my results"),
  resetToo: t("Reset them too"),
  kept: t("Your results are kept."),
  wasReset: t("The statistics have been reset."),

  ready: t("Your file is ready"),
  share: t("Save or share"),
};
