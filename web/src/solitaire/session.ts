/** One variant's game at a time: passes input to the engine, then draws and stores its replies. */
import { attempt, Refusal } from "../engine/calls.ts";
import { ask } from "../engine/solver.ts";
import { TimedSession } from "../game/timed-session.ts";
import type {
  HistoryStep,
  Plan,
  SolitaireSave,
  SolitaireView,
  StepReply,
} from "../generated/engine.ts";
import { announce } from "../platform/announce.ts";
import { afterPaint } from "../platform/frames.ts";
import { readNote, writeNote } from "../platform/notes.ts";
import { randomHex } from "../platform/random.ts";
import { settings } from "../platform/settings.ts";
import { plainText } from "../platform/typed-text.ts";
import { reportNotLoaded } from "../platform/work.ts";
import type { Store } from "../storage/store.ts";
import { solitaireText as words } from "../text/solitaire.ts";
import { Adviser } from "./advice.ts";
import { Cursor } from "./cursor.ts";
import { celebrate, report } from "./feedback.ts";
import { resultsOfDeal } from "./results.ts";
import * as state from "./state.ts";
import { game, isSingleDeal, type Stack } from "./state.ts";
import { table } from "./table.ts";

export class Session extends TimedSession<SolitaireSave, SolitaireView> {
  readonly cursor: Cursor = new Cursor(this);
  readonly adviser: Adviser = new Adviser(this, this.cursor);

  constructor(store: Store) {
    super(store);
    store.onReplaced = () => this.open(this.own);
    store.summary.listen(() => {
      this.showEnding();
      if (!state.busy.value && isSingleDeal(this.variant)) this.checkPractice();
    });
  }

  /** The variant that the settings choose. */
  get own(): string {
    return this.engine.call("solitaire.variant", { game, settings: settings.value });
  }

  /**
   * Shows the game that was last on the table, unless `arrive` opens another. From then on, it
   * changes variant whenever the settings choose another.
   */
  async start(arrive: () => void): Promise<void> {
    const last = readNote<{ variant: string }>(game)?.variant;
    const resumes = typeof last === "string" && (await this.store.loadGame(`${game}/${last}`));
    let chosen = this.own;
    settings.listen(() => {
      if (this.own === chosen) return;
      chosen = this.own;
      this.open(chosen);
    });
    arrive();
    if (!this.variant) await this.open(resumes && isSingleDeal(last) ? last : chosen);
  }

  /** Shows a variant with its own saved game, or a new one. */
  open(variant: string, unlessOver = false): Promise<void> {
    this.clearClock();
    this.turnTo(variant);
    return this.load({ unlessOver });
  }

  /** Plays the deal in a link, or with a number. Returns why not, if it cannot. */
  openDeal(typed: string): string | undefined {
    const link = plainText(typed);
    const variant = attempt(() => this.engine.call("solitaire.read_link", { game, link }));
    if (variant instanceof Refusal) return words.refusal(variant.code, variant.details, game);
    this.open(variant, true);
  }

  /**
   * In a single deal, the new game takes the place of the player's own only if that is not under
   * way. Otherwise it becomes a single deal too, so that the player's own game is kept.
   */
  override async newGame(): Promise<void> {
    if (state.busy.value) return;
    if (!isSingleDeal(this.variant)) return super.newGame();
    const [{ key, own }, signal] = [this, this.becomeBusy()];
    const deal = (await this.isOwnUnderWay()) ? await this.chooseDeal(own, signal) : null;
    if (deal === undefined) return;
    const variant = deal ? `${own}:${deal}` : own;
    // A tab may write only over a save that it has loaded.
    await this.store.loadGame(`${game}/${variant}`);
    if (signal.aborted) return;
    this.turnTo(variant);
    state.busy.set(false);
    await super.newGame();
    if (this.save.variant === variant && key !== this.key) await this.store.forgetGame(key);
  }

  wake(): void {
    if (this.clock.waiting) this.clock.resume();
  }

  /** Returns the piles that would take these cards, or nothing if they cannot be lifted. */
  lift(stack: Stack): string[] | undefined {
    return this.whileInPlay(() => this.engine.call("solitaire.lift", stack));
  }

  /** Moves cards to `target`, or with null to their best place. Returns whether they moved. */
  move(stack: Stack, target: string | null): boolean {
    const send_home = settings.value["solitaire.send_home"];
    const reply = this.whileInPlay(() =>
      this.engine.call("solitaire.move", { ...stack, target, send_home, ms: this.clock.read() }),
    );
    if (reply) this.apply(reply);
    return reply !== undefined;
  }

  step(way: HistoryStep, times = 1): void {
    const { can_redo, can_undo } = state.view.value ?? {};
    if (!(way === "r" ? can_redo : can_undo)) return announce(words.speech.noStep[way]);
    const reply = this.whileInPlay(() =>
      this.engine.call("solitaire.step", { way, times, ms: this.clock.read() }),
    );
    if (reply) this.apply(reply, words.speech.steps[way]);
  }

  keepPlan(plan: Plan): void {
    this.assist();
    if (JSON.stringify(plan) === JSON.stringify(this.save.plan)) return;
    this.keep({ ...this.save, plan }, "playing");
  }

  tallies() {
    const summary = this.store.summary.value;
    return this.engine.call("solitaire.statistics", { game, shown: this.variant, summary });
  }

  protected get variant(): string {
    return state.variant.value;
  }

  protected resume(save: unknown): SolitaireView {
    return this.engine.call("solitaire.resume", { game, variant: this.variant, save });
  }

  protected deal(signal: AbortSignal) {
    const { variant } = this;
    const start = (deal: string) =>
      this.engine.call("solitaire.start", { game, variant, game_id: randomHex(), deal });
    const deal = this.chooseDeal(variant, signal);
    if (typeof deal === "string") return start(deal);
    return deal.then((found) => (found && !signal.aborted ? start(found) : undefined));
  }

  protected present(view: SolitaireView, isNew: boolean): void {
    table.begin(view, isNew);
    this.show(view);
    this.setClock(view, true);
    if (!isNew || isSingleDeal(this.variant)) this.checkPractice();
    this.checkOwnGame();
  }

  protected result() {
    return this.engine.call("solitaire.result", { ms: this.clock.read() });
  }

  protected markAssisted(): void {
    state.view.set(this.engine.call("solitaire.assist", {}));
  }

  protected override becomeBusy(): AbortSignal {
    this.dropAdvice();
    return super.becomeBusy();
  }

  private turnTo(variant: string): void {
    state.variant.set(variant);
    state.ownGameWaits.set(false);
    writeNote(game, { variant });
  }

  /** Names a variant's next deal. If the solver has to find one and fails, it gives undefined. */
  private chooseDeal(variant: string, signal: AbortSignal): string | Promise<string | undefined> {
    const seed = randomHex();
    const deal = this.engine.call("solitaire.deal", { game, variant, seed });
    if (deal !== null) return deal;
    this.clock.pause();
    // A game is given up only once the next is dealt, so until then the player can return to it.
    const canReturn = this.save?.variant === this.variant;
    state.say(words.dealing, canReturn ? { cancel: () => this.open(this.variant) } : undefined);
    return ask("solitaire.winnable_deal", { game, variant, seed }, signal).catch((error) => {
      if (signal.aborted) return undefined;
      state.message.set("");
      return reportNotLoaded("solver", error);
    });
  }

  /** A save that cannot be read counts as under way, so that nothing is written over it. */
  private async isOwnUnderWay(): Promise<boolean> {
    const save = await this.store.loadGame(`${game}/${this.own}`);
    if (save === undefined) return false;
    const status = attempt(() => this.engine.call("solitaire.status_of", { save }));
    return status !== "ready" && status !== "won";
  }

  private async checkOwnGame(): Promise<void> {
    const { signal } = this.work;
    const waits = isSingleDeal(this.variant) && (await this.isOwnUnderWay());
    if (!signal.aborted) state.ownGameWaits.set(waits);
  }

  /** Makes the game practice if the player has won its deal, here or on another device. */
  private async checkPractice(): Promise<void> {
    const { signal } = this.work;
    const results = await resultsOfDeal(this.store, this.save.deal);
    if (signal.aborted || this.save.practice || !results.length) return;
    const view = this.engine.call("solitaire.check_practice", { results });
    if (!view.practice) return;
    this.keep({ ...this.save, practice: true }, view.status);
    state.view.set(view);
  }

  private whileInPlay<T>(call: () => T): T | undefined {
    if (state.busy.value || state.status.value === "won") return;
    this.wake();
    const reply = attempt(call);
    if (!(reply instanceof Refusal)) return reply;
    this.adviser.drop();
    state.say(words.refusal(reply.code, reply.details, game));
  }

  private apply(reply: StepReply, opening?: string): void {
    const [{ view }, before] = [reply, state.view.value ?? reply.view];
    const won = view.status === "won";
    this.keep({ ...this.save, ms: view.ms, log: this.save.log + reply.log }, view.status);
    const landed = table.draw(view, reply.trail);
    this.show(view);
    if (won || before.status === "ready") this.setClock(view, false);
    afterPaint(() => report(before, reply, opening));
    const { signal } = this.work;
    if (won) setTimeout(() => signal.aborted || celebrate(), landed);
  }

  private dropAdvice(): void {
    this.adviser.drop();
    state.message.set("");
  }

  private show(view: SolitaireView): void {
    this.dropAdvice();
    state.view.set(view);
    state.status.set(view.status);
    this.showEnding();
  }

  private showEnding(): void {
    const [won, summary] = [state.status.value === "won", this.store.summary.value];
    state.ending.set(won ? this.engine.call("solitaire.win_summary", { summary }) : null);
  }
}
