/**
 * Knows where the player is (start screen, game against bots, or table), and routes their actions.
 */

import { hasAccounts } from "../account/indicator.ts";
import { attempt, Refusal } from "../engine/calls.ts";
import type { HouseRules, TableRequest, Tally } from "../generated/engine.ts";
import { DOUBLE_MS } from "../input/presses.ts";
import { replaceHash } from "../platform/history.ts";
import { watchNote } from "../platform/notes.ts";
import { settings } from "../platform/settings.ts";
import { plainText } from "../platform/typed-text.ts";
import { reportNotLoaded } from "../platform/work.ts";
import type { Store } from "../storage/store.ts";
import { tricksText as words } from "../text/tricks.ts";
import { forgetGuest, guest, lastPlace, noteLastPlace } from "./identity.ts";
import { closeSummary } from "./pacing.ts";
import type { Remote } from "./remote.ts";
import { Solo } from "./solo.ts";
import * as state from "./state.ts";
import { chosen, dialog, entry, game, isOwnTurn, scene, status } from "./state.ts";

type Online = typeof import("./online.ts");

export class Session {
  readonly store: Store;
  private place: Solo | Remote | undefined;
  private online: Online | undefined;

  constructor(store: Store) {
    this.store = store;
    store.onReplaced = () => this.followGuest();
    // The store's news of another occupant can arrive before the changed notes do, so watch both.
    watchNote("guest", () => this.place instanceof Solo || this.followGuest());
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && !this.place) this.lookAfterTables();
    });
  }

  private get remote(): Remote | undefined {
    return this.place instanceof Solo ? undefined : this.place;
  }

  /** Follows the link in the address, or else goes back to wherever the player was. */
  arrive(): void {
    const { hash } = location;
    const { table, solo } = lastPlace();
    if (hash.startsWith("#table=")) this.returnToTable(hash, true);
    else if (typeof table === "string") this.returnToTable(table, false);
    else if (solo && !this.place) this.playAlone(false);
    this.lookAfterTables();
  }

  playAlone(fresh = true): void {
    this.go(() => new Solo(this.store, fresh));
    noteLastPlace({ solo: true });
  }

  create(name: string): void {
    const options = this.store.engine.call("tricks.table_options", {
      game,
      settings: settings.value,
    });
    guest(name);
    this.connect({ do: "create", game, name, options });
  }

  join(typed: string, name: string): void {
    guest(name);
    const code = this.readCode(typed);
    if (code) this.connect({ do: "join", code, name });
  }

  houseRules(): HouseRules {
    return this.store.engine.call("tricks.house_rules", { game });
  }

  rename(name: string): void {
    guest(name);
    this.ask({ do: "rename", name });
  }

  /** Starts a rematch, or goes back to the lobby. The player who does that has read the result. */
  goOn(to: "start" | "lobby"): void {
    closeSummary();
    this.ask({ do: to });
  }

  /** Sends a request to the table. */
  ask(request: TableRequest): void {
    this.remote?.send(request);
  }

  move(move: string): void {
    const turn = scene.value?.view.turn ?? "";
    if (this.place instanceof Solo) this.place.move(move);
    else if (state.answered.value !== turn) {
      state.answered.set(turn);
      this.ask({ do: "move", move, turn });
    }
  }

  /** Plays a card, or chooses it for the pass. */
  touch(card: string): void {
    const view = scene.value?.view;
    if (!view) return;
    const hidesTrick = state.summary.value?.open && view.trick.length > 0;
    closeSummary();
    if (hidesTrick) return;
    if (view.phase === "pass") state.hint.set(null);
    const others = chosen.value.filter((one) => one !== card);
    if (!isOwnTurn(view)) state.say(words.refusal("turn", {}, game));
    else if (view.phase === "pass") {
      state.message.set("");
      chosen.set(
        chosen.value.includes(card) ? others : [...others, card].slice(-(view.to_pass ?? 0)),
      );
    } else if (view.phase !== "play") state.say(words.prompt.bidFirst);
    else if (!chosen.value.length) {
      if (view.legal.includes(card)) chosen.set([card]);
      this.move(`c${card}`);
    }
  }

  /** Chooses a bid, which is not made until it is confirmed. `at` is the time of the press. */
  chooseBid(value: number | "blind", at: number): void {
    state.message.set("");
    state.hint.set(null);
    state.bid.set({ value, at });
  }

  /** Passes the chosen cards, or makes the chosen bid. */
  confirm(): void {
    const [view, bid] = [scene.value?.view, state.bid.value];
    closeSummary();
    if (view?.phase === "pass") this.move(`p${chosen.value.join(",")}`);
    else if (bid) this.move(bid.value === "blind" ? "blind" : `b${bid.value}`);
    else if (view?.phase === "bid" && isOwnTurn(view)) state.say(words.prompt.chooseBid);
  }

  /**
   * Like `confirm`, for a press of its button. Choosing a bid with a key or a controller moves the
   * focus to that button, so the second half of a double stroke lands there, and is ignored.
   */
  pressConfirm({ detail, timeStamp }: MouseEvent): void {
    const sinceChoice = timeStamp - (state.bid.value?.at ?? -DOUBLE_MS);
    if (detail || sinceChoice >= DOUBLE_MS) this.confirm();
  }

  get canConfirm(): boolean {
    return state.bid.value !== null || chosen.value.length === scene.value?.view.to_pass;
  }

  tallies(): Tally[] {
    return this.store.engine.call("tricks.statistics", { game, summary: this.store.summary.value });
  }

  askNewGame(): void {
    if (this.place instanceof Solo) this.place.askNewGame();
  }

  hint(): void {
    if (this.place instanceof Solo) this.place.hint();
  }

  undo(): void {
    if (this.place instanceof Solo) this.place.undo();
  }

  newGame(): void {
    if (this.place instanceof Solo) this.place.newGame();
  }

  /**
   * Leaves, asking first at a table that is kept or is in mid-game. A game against bots is saved, so
   * needs no asking.
   */
  askLeave(): void {
    const at = state.table.value;
    if (at && (at.kept || status.value === "playing")) dialog.set("leave");
    else this.leave();
  }

  leave(): void {
    if (!this.remote) return this.goToFirstScreen();
    this.remote.leave();
    // Its connection stays open until the server has been told, so it must not be closed.
    this.place = undefined;
  }

  /** Goes to the first screen. At a table, the player keeps their seat, and is shown as away. */
  goToFirstScreen(): void {
    const at = state.table.value;
    if (at) {
      const others = at.seats.flatMap((one, seat) => (one && seat !== at.seat ? one.name : []));
      const listed = {
        code: at.code,
        game,
        others,
        kept: at.kept,
        playing: status.value === "playing",
      };
      state.ownTables.set([
        listed,
        ...state.ownTables.value.filter(({ code }) => code !== at.code),
      ]);
      entry.set({ ...entry.value, code: "" });
    }
    this.go(() => undefined);
    noteLastPlace({});
    this.lookAfterTables();
  }

  /**
   * After a sign-in or sign-out, goes to where the person who now has this device last was. The tab
   * stays at its table only if the seat is that person's.
   */
  private followGuest(): void {
    forgetGuest();
    const { token, name } = guest();
    state.guestName.set(name);
    if (this.remote?.token === token) return;
    state.ownTables.set([]);
    if (state.table.value) {
      replaceHash("");
      entry.set({ ...entry.value, code: "" });
    }
    this.go(() => undefined);
    this.arrive();
  }

  private async loadOnline(): Promise<Online> {
    const online = await import("./online.ts");
    if (!this.online) online.callForAttention((request) => this.ask(request));
    this.online = online;
    return online;
  }

  private async connect(
    hello: ConstructorParameters<typeof Remote>[1],
    invited = false,
  ): Promise<void> {
    const { place } = this;
    const online =
      this.online ?? (await this.loadOnline().catch((error) => reportNotLoaded("tricks", error)));
    if (online && place === this.place)
      this.go(() => new online.Remote(this.store, hello, invited));
  }

  /** Gives up any seat that an earlier visit could not, and lists the tables that remain. */
  private async lookAfterTables(): Promise<void> {
    const online = hasAccounts && (await this.loadOnline().catch(console.error));
    if (!online) return;
    online.resumeLeaving(this.store);
    if (!entry.value.reaching && !state.table.value) online.checkOwnTables(this.store);
  }

  private go(next: () => Solo | Remote | undefined): void {
    this.place?.close();
    state.message.set("");
    state.answered.set("");
    entry.set({ ...entry.value, problem: "" });
    this.place = next();
  }

  private returnToTable(typed: string, invited: boolean): void {
    const code = hasAccounts && this.readCode(typed);
    if (!code || code === state.table.value?.code) return;
    entry.set({ ...entry.value, code });
    this.connect({ do: "return", code }, invited);
  }

  private readCode(given: string): string | undefined {
    const typed = plainText(given);
    const read = attempt(() => this.store.engine.call("tricks.read_code", { typed }));
    if (!(read instanceof Refusal)) return read;
    entry.set({ ...entry.value, problem: words.refusal(read.code, {}, game) });
  }
}
