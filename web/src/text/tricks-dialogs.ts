/** The words of the lobby, the chat and the dialogs of Hearts and Spades, which load at first need. */

import type { Reaction, TableListing } from "../generated/engine.ts";
import { isolated, list } from "./formats.ts";
import { paragraph } from "./joining.ts";
import { t } from "./message.ts";
import { tricksText } from "./tricks.ts";

export const tricksDialogText = {
  lobby: {
    title: (code: string) => t("Table {code}", { code }),
    code: t("Table code"),
    invite: t("Friends can type it, scan it, or open the link."),
    link: t("Invite link"),
    qr: t("QR code of the invite link"),
    nearby: t("This link works for devices on your network."),
    closed: t(
      "Only this computer can reach the table. To let friends in, restart Quietfield with:",
    ),
    closedInApp: t(
      "Only this computer can reach the table. To let friends in, go to Settings, and enter a Site address that they can reach too.",
    ),
    command: "uv run quietfield serve --host 0.0.0.0",
    kept: t(
      "Keep your other options. Leave out “uv run” if you installed Quietfield. The table will still be here.",
    ),
    arrived: (code: string) => t("You are at table {code}.", { code: [...code].join(" ") }),
    seats: t("Seats"),
    free: t("Empty seat"),
    freeNote: (bot: string) => t("{bot}, a bot, fills in", { bot }),
    sit: t("Sit here"),
    sitAt: (seat: number) => t("Sit here, seat {seat}", { seat: seat + 1 }),
    swap: t("Swap"),
    swapWith: (name: string) => t("Swap seats with {name}", { name }),
    remove: (name: string) => t("Remove {name}", { name }),
    removeAgain: t("Remove?"),
    rename: t("Change your name"),
    mute: t("Mute"),
    unmute: t("Unmute"),
    saveName: t("Save"),
    options: t("Options"),
    start: t("Start"),
    waiting: (host: string) => t("Waiting for {host} to start.", { host }),
    idle: (host: string) => t("Start, with a bot for {host}?", { host }),
    latecomers: t("Someone who joins now takes over a bot’s hand."),
  },

  ownTables: {
    title: t("Your tables"),
    company: (game: string, others: string[]) =>
      others.length ? t("{game} with {names}", { game, names: list(others.map(isolated)) }) : game,
    standing: ({ kept, playing }: TableListing) =>
      [playing ? t("Game under way") : t("Between games"), ...(kept ? [t("Kept")] : [])].join(
        " · ",
      ),
  },

  hosting: {
    title: t("This table"),
    keep: {
      label: t("Keep this table"),
      note: t("It lasts 90 days from its last use, instead of 12 hours."),
    },
    screen: { label: t("Newcomers wait to be let in") },
    lock: { label: t("Lock the table"), note: t("Nobody new can join, or ask to.") },
    guests: t("Waiting to join"),
    waitsFor: {
      host: t("Asks to join"),
      deal: t("Joins at the next deal"),
      seat: t("Waits for a seat"),
    },
    letIn: (name: string) => t("Let in {name}", { name }),
    no: t("No"),
    turnAway: (name: string) => t("No, turn {name} away", { name }),
    removed: t("Removed"),
    allow: t("Allow back"),
    allowBack: (name: string) => t("Allow back {name}", { name }),
    clearTally: t("Clear"),
  },

  chat: {
    unread: (lines: number) =>
      t("{lines, plural, one {# unread message} other {# unread messages}}", { lines }),
    panel: t("Table talk"),
    log: t("What has been said"),
    empty: (longest: number) =>
      t(
        "Only this table sees the chat. A message has up to {longest, plural, other {# characters}}.",
        { longest },
      ),
    message: t("Message"),
    send: t("Send"),
    mute: (name: string) => t("Mute {name}", { name: isolated(name) }),
    unmute: (name: string) => t("Unmute {name}", { name: isolated(name) }),
    reactions: {
      well_played: t("Well played"),
      thanks: t("Thanks"),
      oops: t("Oops"),
      ha: t("Ha!"),
      one_moment: t("One moment"),
      good_game: t("Good game"),
    } satisfies Record<Reaction, string>,
  },

  claim: {
    title: (tricks: number) => t("Take the last {tricks, plural, other {# tricks}}?", { tricks }),
    hearts: t(
      "Your cards can take them all. The hand ends now, and you get every point that is left.",
    ),
    spades: t("Your cards can take them all. The hand ends now, and they count as yours."),
    confirm: t("Claim"),
  },

  sheet: {
    title: t("Scores"),
    empty: t("Scores appear here after each hand."),
    moon: t("Moon"),
    level: (level: string) =>
      t("The bots in this game are {level, select, easy {Easy} strong {Strong} other {Normal}}.", {
        level,
      }),
    openLast: t("Scores of the last game"),
    lastGame: (won: string) => t("Last game: {won}", { won }),
    made: (name: string, taken: number, made: number, blind?: number) =>
      t(
        "{name}: {bid, select, blind {blind nil, took {taken}} nil {nil, took {taken}} other {{taken} of {bid}}}",
        { name, bid: tricksText.kindOf(made, blind), taken },
      ),
  },
  took: (name: string) =>
    t("{you, select, true {You took the trick.} other {{name} took the trick.}}", {
      you: tricksText.isYou(name),
      name,
    }),
  noLast: t("No trick has been taken yet."),

  leaving: {
    title: t("Leave the table?"),
    body: t("A bot takes over your hand. If you have made a move, the game counts as a loss."),
    kept: (playing: boolean, isLast: boolean) =>
      paragraph(
        t("This table is kept. You can keep your seat, and come back to it from “Your tables”."),
        isLast ? t("Nobody else has a seat, so giving it up erases the table.") : "",
        playing ? t("If you give it up after making a move, the game counts as a loss.") : "",
      ),
    keepSeat: t("Keep my seat"),
    giveUpSeat: t("Give it up"),
    stay: t("Keep playing"),
    confirm: t("Leave"),
  },

  stats: {
    "bots-easy": t("Against Easy bots"),
    bots: t("Against Normal bots"),
    "bots-strong": t("Against Strong bots"),
    table: t("With friends"),
  },

  houseRules: t("In this game, these house rules come first"),
  help: {
    hearts: [
      [
        t("The goal"),
        t(
          "Take as few points as you can. Each heart is 1, and the queen of spades 13. If you take all 26, you “shoot the moon”: each of the others scores 26 instead. Once anyone reaches the target score, the lowest score wins. If that is a tie, play goes on.",
        ),
      ],
      [
        t("Passing"),
        t(
          "Before each hand, pass three cards: to the left, then to the right, then across. The fourth hand has no pass.",
        ),
      ],
      [
        t("Tricks"),
        t(
          "A trick is one card from each player. The 2 of clubs leads the first. Play the suit that was led if you can. The highest card of that suit takes the trick, and its player leads the next. Unless you have no choice, play no points on the first trick, and lead no heart until one has been played.",
        ),
      ],
    ],
    spades: [
      [
        t("The goal"),
        t(
          "You and the player opposite are partners. Each bids a number of tricks, and together you try to take the sum. The first side to reach the target score wins. If both reach it, the higher wins, and if they are tied, play goes on.",
        ),
      ],
      [
        t("Tricks"),
        t(
          "A trick is one card from each player. Play the suit that was led if you can. The highest spade takes the trick, or else the highest card of the suit led. Unless you have no choice, lead no spade until one has been played.",
        ),
      ],
      [
        t("Scoring"),
        t(
          "If your side makes its bid, it scores 10 for each trick that it bid. If not, it loses as much. Each extra trick is a “bag”, worth 1, but every ten bags cost 100. “Nil” is a bid to take no tricks, and wins or loses 100. Tricks taken after bidding nil are bags, and do not help your partner.",
        ),
      ],
    ],
  },
  controls: {
    columns: [t("With"), t("Play or choose a card"), t("Also")],
    rows: [
      [t("Mouse, touch"), t("Click or tap it"), t("Press a chosen card again to put it back")],
      [
        t("Keys"),
        t("Arrows, then Enter or Space"),
        t(
          "P pass or confirm a bid, L last trick, S scores, I hint, U undo, C chat, T read the table, H read your hand, F2 new game",
        ),
      ],
      [
        t("Controller"),
        t("Stick, then A"),
        t("X pass or confirm a bid, bumpers last trick and scores, Y new game, B to the buttons"),
      ],
    ],
  },
};
