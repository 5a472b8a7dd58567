/** The words of Hearts and Spades. */

import type { Details } from "../engine/calls.ts";
import type { Options, ScorePart, SideContract, TrickGame, Wins } from "../generated/engine.ts";
import { cardText } from "./cards.ts";
import { formatted, isolated, list, series } from "./formats.ts";
import { clauses } from "./joining.ts";
import { t } from "./message.ts";

const card = cardText.name;
/** What the page calls the player. Nobody at a table can have it as a name. */
const YOU = t("You");

/** Returns whether a name from `called` is the player's own, which a verb has to agree with. */
function isYou(name: string): boolean {
  return name === YOU;
}

function points(value: number): string {
  return formatted(value, { useGrouping: false });
}

function signed(value: number): string {
  return formatted(value, { useGrouping: false, signDisplay: "exceptZero" });
}

/** Returns what the messages below choose by: "blind", "nil", or else the number. */
function kindOf(bid: number, blind?: number): string | number {
  return blind ? "blind" : bid || "nil";
}

/** Words one part of a score. `name` is that of the player who shot the moon or bid nil. */
function reason(part: ScorePart, name: string): string {
  const [count = 0, made, you] = [part.count, part.points > 0, isYou(name)];
  return {
    hearts: t("{count, plural, one {# heart} other {# hearts}}", { count }),
    queen: cardText.withSymbols(t("Queen of ♠")),
    jack: cardText.withSymbols(t("Jack of ♦")),
    moon: made
      ? t("Moon by {you, select, true {you} other {{name}}}", { you, name })
      : t("Shot the moon"),
    contract: t("Bid {bid}, took {count}", { bid: part.bid, count }),
    nil: t("Nil {made, select, true {made} other {failed}}: {name}", { made, name }),
    blind_nil: t("Blind nil {made, select, true {made} other {failed}}: {name}", { made, name }),
    bags: t("{count, plural, one {# bag} other {# bags}}", { count }),
    bag_penalty: t("Reached {count, plural, other {# bags}}", { count }),
  }[part.kind];
}

/** The winners: the player alone, the player with others, one other, or several others. */
function won(winners: string[]): string {
  const others = winners.filter((name) => !isYou(name));
  const kinds = winners.some(isYou) ? ["you", "with_you"] : ["", "one"];
  return t(
    "{who, select, you {You won} with_you {You and {names} won} one {{names} won} other {{names} won}}",
    { who: kinds[others.length], names: list(others) },
  );
}

function refusal(code: string, details: Details, game: TrickGame): string {
  const known: Record<string, string> = {
    turn: t("It is not your turn."),
    stale: t("The game had moved on. Try again."),
    "follow-suit": t(
      "Follow suit: you still hold {suit, select, C {clubs} D {diamonds} H {hearts} other {spades}}.",
      { suit: details.suit },
    ),
    "two-leads": t("The 2 of clubs leads the first trick."),
    "no-points-yet": t("Hearts and the queen of spades must wait until the second trick."),
    "not-broken": t(
      "You cannot lead {game, select, hearts {hearts} other {spades}} until one has been played.",
      { game },
    ),
    "pass-three": t("Choose three cards to pass."),
    "low-bid": t("The house rules need a bid of at least {lowest}.", { lowest: details.lowest }),
    "no-undo": t("Undo cannot go back past the deal."),
    claim: t("You are not sure to take every trick, so play on."),
    "not-a-code": t("A table’s code is four letters. You can also paste its link."),
  };
  return known[code] ?? t("That did not work. Reload the page, and try again.");
}

const ALL_BOTS = t("Bots");

export const tricksText = {
  refusal,
  list,
  points,
  signed,
  kindOf,
  isolated,
  isYou,
  you: YOU,
  sides: { ours: t("Us"), theirs: t("Them") },
  // These are not translated, so that players of different languages can talk about the same bot.
  bots: ["Sorrel", "Clover", "Moss", "Thistle"],
  allBots: ALL_BOTS,
  bot: t("Bot"),
  away: t("Away"),
  standIn: t("Bot playing"),
  host: t("Host"),
  partner: t("Partner"),

  startScreen: {
    alone: t("On your own"),
    aloneNote: t("Works offline. Saves itself."),
    play: t("Play against bots"),
    resume: t("Continue against bots"),
    friends: t("With friends"),
    friendsNote: t("No account needed. Bots fill empty seats."),
    invited: (code: string) => t("You are invited to table {code}", { code }),
    name: t("Your name"),
    create: t("Create table"),
    code: t("Table code"),
    codeHint: t("Four letters"),
    join: t("Join"),
    cancel: t("Cancel"),
    noServer: t("To play with friends you need a Quietfield server, and this site has none."),
    noSite: t("To play with friends, first enter a Site address in Settings."),
  },

  presence: {
    letBot: t("Let a bot play"),
    letBotFor: (name: string) => t("Let a bot play for {name}", { name }),
  },

  tally: (tally: Wins[]) =>
    tally.length
      ? t("Games won: {winners}", {
          winners: series(tally.map(({ name, wins }) => `${isolated(name ?? ALL_BOTS)} (${wins})`)),
        })
      : "",

  tools: {
    table: t("Players"),
    chat: t("Chat"),
    hint: t("Hint"),
    undo: t("Undo"),
    last: t("Last trick"),
    scores: t("Scores"),
    leave: t("Leave"),
  },
  undone: t("Your last move is taken back."),
  hand: t("Your hand"),
  trick: t("Trick"),
  /** Labels the number of the deal that is being played. */
  handNumber: t("Hand"),
  /** Labels the score at which the game ends. */
  target: t("Game to"),
  bags: (bags: number) => t("{bags, plural, one {# bag} other {# bags}}", { bags }),
  total: t("Total"),
  lost: t("The connection is lost. Reconnecting…"),
  received: t("passed to you"),
  trump: t("a top trump"),

  /** These lie under a player's name, where about twelve letters fit. */
  seat: {
    total: (total: number) => t("{total, plural, one {# pt} other {# pts}}", { total }),
    noBid: t("To bid"),
    bid: (made: number, blind?: number) =>
      t("{bid, select, blind {Blind nil} nil {Nil} other {Bid {bid}}}", {
        bid: kindOf(made, blind),
      }),
    progress: (made: number, blind: number | undefined, tricks: number) =>
      !made && tricks
        ? t("Nil failed")
        : t("{bid, select, blind {Blind nil} nil {Nil} other {{tricks} of {bid}}}", {
            bid: kindOf(made, blind),
            tricks,
          }),
  },

  contract: {
    bidding: (bid: number) => (bid ? t("Bid {bid}", { bid }) : t("Bidding")),
    tricks: (tricks: number, bid: number) =>
      bid
        ? t("{tricks} of {bid, plural, one {# trick} other {# tricks}}", { tricks, bid })
        : t("Both nil"),
  },

  summary: {
    title: (hand: number) => t("Scores for hand {hand}", { hand }),
    reason,
    claimed: (name: string, tricks: number) =>
      t(
        "{you, select, true {You claimed} other {{name} claimed}} the last {tricks, plural, other {# tricks}}.",
        { you: isYou(name), name, tricks },
      ),
    score: t("This hand"),
    close: t("Continue"),
  },

  prompt: {
    pass: (way: number) =>
      t(
        "Pass three cards {way, select, left {to the left} across {across} other {to the right}}.",
        { way: ["", "left", "across"][way] },
      ),
    passing: t("Passing…"),
    replaced: t("A bot is playing for you."),
    back: t("I’m back"),
    passButton: t("Pass"),
    blind: t("See your cards, or risk a blind nil?"),
    blindButton: t("Blind nil"),
    look: t("See my cards"),
    bid: t("How many tricks will you take?"),
    bidAtLeast: (lowest: number) => t("How many tricks? Bid at least {lowest}.", { lowest }),
    claim: t("Claim the rest"),
    bidFirst: t("Make your bid first."),
    chooseBid: t("Choose a number first."),
    confirmBid: (value: number | "blind", { nil = 0 }: Options) =>
      value === "blind"
        ? t("Bid no tricks, unseen, for ±{points}?", { points: 2 * nil })
        : t(
            "{tricks, plural, =0 {Bid nil: no tricks at all?} one {Bid # trick?} other {Bid # tricks?}}",
            { tricks: value },
          ),
    confirm: t("Confirm"),
    bids: t("Bids"),
    nil: t("Nil"),
    bidOf: (value: number) => t("{tricks, plural, =0 {Bid nil} other {Bid #}}", { tricks: value }),
    lead: t("Your turn to lead."),
    play: t("Your turn."),
    waiting: (names: string[]) => t("Waiting for {names}.", { names: list(names) }),
    takes: (name: string | null) =>
      name ? t("{name} takes the trick.", { name }) : t("You take the trick."),
  },

  ending: {
    won,
    assisted: t("Assisted: you had a hint, or took back a move."),
    rematch: t("Rematch"),
    lobby: t("Seats and options"),
    waiting: (host: string) => t("{host} can start a rematch.", { host }),
  },

  speech: {
    said: (name: string, standing: string) => t("{name}: {standing}.", { name, standing }),
    played: (name: string, face: string) => t("{name}: {card}.", { name, card: card(face) }),
    bid: (name: string, value: number, blind?: number) =>
      t("{name}: bid {bid, select, blind {blind nil} nil {nil} other {{bid}}}.", {
        name,
        bid: kindOf(value, blind),
      }),
    received: (faces: string[]) =>
      t("You were passed {cards}.", { cards: list(faces.map(cardText.object)) }),
    hand: (faces: string[]) =>
      faces.length
        ? t("You hold {cards}.", { cards: series(faces.map(card)) })
        : t("You hold no cards."),
    /** It introduces the scores of the deal that has just ended. */
    lastHand: t("Last hand."),
    scored: (name: string, change: number, reasons: string[][], sum: number) => {
      const why = clauses(reasons.map(series));
      const [score, total] = [signed(change), points(sum)];
      return why
        ? t("{name}: {score} ({why}), total {total}.", { name, score, why, total })
        : t("{name}: {score}, total {total}.", { name, score, total });
    },
    hearts: (tricks: number, points: number) =>
      t(
        "{tricks, plural, one {# trick} other {# tricks}}, {points, plural, one {# point} other {# points}}",
        { tricks, points },
      ),
    spades: (tricks: number, made?: number | null, blind?: number) =>
      typeof made === "number"
        ? t("Bid {bid, select, blind {blind nil} nil {nil} other {{bid}}}, took {tricks}", {
            bid: kindOf(made, blind),
            tricks,
          })
        : t("No bid yet"),
    contract: (name: string, { bid, tricks, bags }: SideContract) =>
      t(
        "{name}: {tricks} of {bid, plural, one {# trick} other {# tricks}}, {bags, plural, one {# bag} other {# bags}}.",
        { name, tricks, bid, bags },
      ),
    total: (total: number) => t("total {total}", { total: points(total) }),
    held: (cards: number) => t("{cards, plural, one {# card} other {# cards}} in hand", { cards }),
    choosing: t("Choosing cards"),
    passed: t("Passed"),
    noTrick: t("No card has been led."),
  },

  giveUp: t("This game is under way. Starting another counts it as a loss."),
};
