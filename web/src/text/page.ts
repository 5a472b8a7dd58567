/**
 * This folder holds every word that the player reads or hears, divided by when it loads. To
 * translate the site, rewrite it: an entry with a number or a name in it is a function, so that
 * each language can order and inflect it.
 */
import type { Details } from "../engine/calls.ts";

const language = "en";

/** Making a formatter loads the locale's data, so none is made until it is needed. */
export function number(value: number, decimals = 0): string {
  if (value < 1000) return value.toFixed(decimals);
  return value.toLocaleString(language, { minimumFractionDigits: decimals });
}

export function count(value: number, one: string, many = `${one}s`): string {
  return `${number(value)} ${value === 1 ? one : many}`;
}

function seconds(ms: number): string {
  return number(ms / 1000, 3);
}

function unreadable(reason: string): string {
  return reason === "newer" ? "from a newer version of Quietfield" : "damaged";
}

const fields: Record<string, string> = { width: "Width", height: "Height", mines: "Mines" };

export const text = {
  language,
  name: "Quietfield",
  title: "Quietfield – Minesweeper",
  description: "A quiet Minesweeper. Free, offline, and it saves itself.",
  needsScript: "Quietfield needs JavaScript. Turn it on for this site, then reload.",
  number,
  seconds,
  secondsUnit: "s",
  percent: (value: number) => `${value}%`,
  nothing: "–",
  close: "Close",
  cancel: "Cancel",
  dismiss: "Dismiss",

  startFailed: "The game did not load. Check your connection, and that WebAssembly is allowed.",
  partFailed: "That part of the game did not load. Check your connection.",
  reload: "Reload",
  updateReady: "A new version of Quietfield is ready.",
  update: "Update",
  keepSafe: "Browsers can clear saved games. Install Quietfield, or keep a backup.",
  keepSafeAction: "Show me",

  saving: {
    failed: (cause: string | undefined) => {
      const why =
        cause === "QuotaExceededError"
          ? "storage is full"
          : cause === "VersionError"
            ? "a newer version has used this storage"
            : "the browser is blocking storage";
      return `Quietfield cannot save: ${why}. You can still play.`;
    },
    aside: (reason: string) =>
      `The saved game was ${unreadable(reason)}. It is set aside, not erased.`,
    settingsAside: (reason: string) =>
      `Your settings were ${unreadable(reason)}. They are set aside, not erased.`,
    overtaken: "This game moved on in another tab. Here it is as it stands.",
  },

  controls: {
    board: "Board",
    changeSize: "Change size",
    mines: "Mines",
    time: "Time",
    newGame: "New game",
    pause: "Pause",
    resume: "Resume",
    flagMode: "Flag mode",
    fit: "Fit to screen",
    hint: "Hint",
    odds: "Odds",
    undo: "Undo",
    stats: "Stats",
    learn: "Learn",
    help: "How to play",
    settings: "Settings",
    fullScreen: "Full screen",
  },

  boards: {
    beginner: "Beginner",
    intermediate: "Intermediate",
    expert: "Expert",
    custom: "Custom",
    lesson: "Lesson",
  } as Record<string, string>,
  levels: { "": "Off", easy: "Easy", standard: "Standard", hard: "Hard" } as Record<string, string>,
  noGuess: (level = "") => `No-guess: ${level}`,
  assisted: "Assisted",
  practice: "Practice",
  size: (width: number, height: number, mines: number) =>
    `${width} × ${height}, ${count(mines, "mine")}`,

  tips: {
    mouse: "Click to open. Right-click to flag.",
    touch: "Tap to open. Hold to flag.",
    flagMode: "Tap to flag. Hold to open.",
    keyboard: "Space opens. F flags.",
    controller: "A opens. X flags. Y starts a new game.",
  },
  paused: "Paused",
  resumeBy: {
    mouse: "Click to continue",
    touch: "Tap to continue",
    keyboard: "Press Space to continue",
    controller: "Press A to continue",
  },

  field: {
    name: "Minefield",
    states: {
      covered: "Covered",
      flag: "Flag",
      0: "Empty",
      mine: "Mine",
      exploded: "Exploded mine",
      "wrong-flag": "Wrong flag",
    } as Record<string, string>,
    at: (state: string, column: number, row: number) => `${state}, row ${row}, column ${column}`,
  },

  speech: {
    opened: (cells: number) => `Opened ${count(cells, "cell")}.`,
    openedOne: (state: string) => `Opened: ${state}.`,
    flagged: (left: number) => `Flagged. ${count(left, "mine")} left.`,
    unflagged: (left: number) => `Flag removed. ${count(left, "mine")} left.`,
    stillFlagged: "Flagged, so not opened.",
    noChord: (shown: string, flags: number) =>
      `Nothing opened. This ${shown} has ${count(flags, "flag")} around it.`,
    nothing: "Nothing to do here.",
    newGame: "New game.",
    resumed: "Resumed.",
    takenBack: "Taken back. The loss stands, and the rest is practice.",
    noUnfinished: "No unfinished number.",
    directions: [
      "above left",
      "above",
      "above right",
      "left",
      "right",
      "below left",
      "below",
      "below right",
    ],
    group: (state: string, directions: string[]) => `${state}: ${directions.join(", ")}.`,
  },

  result: {
    name: "Result",
    won: "Cleared",
    newBest: "New best time!",
    lost: "That was a mine",
    time: (ms: number) => `${seconds(ms)} s`,
    best: (ms: number) => `best ${seconds(ms)} s`,
    streak: (wins: number) => `${number(wins)} in a row`,
    cleared: (percent: number) => `${percent}% cleared`,
    why: "Why?",
    again: "Play again",
  },

  giveUp: {
    title: "Give up this game?",
    body: "You have opened cells here, so starting again counts as a loss.",
    stopAsking: "Don’t ask again",
    keep: "Keep playing",
    confirm: "Count as a loss",
  },

  custom: {
    title: "Custom size",
    fields,
    note: "Each size keeps its own game and statistics.",
    play: "Play",
    problem: ({ field, least, most }: Details) =>
      `${fields[field ?? ""]} must be a whole number from ${least} to ${number(Number(most))}.`,
  },

  stats: {
    played: "Played",
    won: "Won",
    winRate: "Win rate",
    streak: "Streak",
    longestStreak: "Longest streak",
    best: "Best time",
    counting: "Counting your games again…",
    reset: "Reset statistics",
    resetWarning:
      "Reset the statistics of every board? This cannot be undone, even by restoring a backup.",
    resetConfirm: "Reset",
  },

  settings: {
    noGuess: "No-guess boards",
    levelNotes: {
      "": "The classic game, which sometimes needs luck",
      easy: "Single numbers are enough",
      standard: "Two numbers together are enough",
      hard: "Needs longer chains, or the mine count",
    } as Record<string, string>,
    theme: "Theme",
    themes: {
      system: "System",
      light: "Light",
      dark: "Dark",
      classic: "Classic",
      contrast: "High contrast",
    },
    sound: "Sound",
    confirm: "Ask before giving up a game",
    upright: "Turn wide boards upright",
    uprightNote: "On a screen that is taller than it is wide",
    hold: "Long press delay",
    holdValue: (ms: number) => `${ms} ms`,
    data: "Your games",
    dataNote: "They are stored in this browser only. Restoring a backup adds to what is here.",
    backUp: "Back up to a file",
    restore: "Restore from a file",
    working: "Working…",
    backupFile: (date: string) => `quietfield-backup-${date}.json`,
    backedUp: "Your backup has been downloaded.",
    backupFailed: (cause: string) => `No backup was made: ${cause}`,
    restored: (records: number, games: number, kept: number) =>
      [
        records || games
          ? `Restored ${count(records, "result")} and ${count(games, "game")} in progress.`
          : "Restored. There were no new results in that backup.",
        kept ? `On ${count(kept, "board")}, the game already under way here was kept.` : "",
      ].join(" "),
    notRestored: (code: string, { field, record, megabytes }: Details) => {
      const causes: Record<string, string> = {
        empty: "That file is empty.",
        foreign: "That file is not a Quietfield backup.",
        cut: "That backup is cut short, or is no longer valid JSON.",
        large: `That file is over ${megabytes} MB, more than any backup.`,
        newer: "That backup is from a newer version of Quietfield. Update, then try again.",
        QuotaExceededError: "Storage is full.",
        failed: "Storage could not be reached.",
      };
      const where = record ? ` in result ${record}` : "";
      const damage = `That backup is damaged: “${field ?? "variant"}”${where} is missing or wrong.`;
      return `${causes[code] ?? damage} Nothing was changed.`;
    },
    install: "Install Quietfield",
    installNote: "To install, choose “Add to Home Screen” or “Install” in the browser’s menu.",
    notices: "Licences",
  },

  help: {
    steps: [
      {
        title: "Open every safe cell",
        body: "A number counts the mines in the eight cells around it. Your first click is always safe.",
        picture: "A mine, with a 1 in each cell around it.",
      },
      {
        title: "Flag the mines you find",
        body: "The middle 1 touches only one covered cell, so that cell is a mine. Flags are optional.",
        picture: "A 1 whose only covered neighbour has a flag.",
      },
      {
        title: "Click a finished number",
        body: "Once a number has that many flags around it, one click opens the rest. A wrong flag loses.",
        picture: "A 1 with one flag beside it, and its other covered neighbours marked.",
      },
    ],
    controls: "Controls",
    columns: ["With", "Open", "Flag", "Also"],
    rows: [
      ["Mouse", "Click", "Right-click", "Both buttons, or the middle one, on a number"],
      ["Touch", "Tap", "Hold", "Flag mode swaps the two. Pinch to zoom"],
      [
        "Keys",
        "Space or Enter",
        "F",
        "F2 new game, P pause, H hint, O odds, N next number, S surroundings",
      ],
      ["Controller", "A", "X", "Y new game, Start pause, Back hint, B to the buttons and back"],
    ],
  },
};
