/** The game against three bots, which the page's own engine runs and saves. */
import { attempt, Refusal } from "../engine/calls.ts";
import type { SoloState } from "../engine/tricks-calls.ts";
import { notify } from "../shell/notices.ts";
import { settings } from "../shell/settings.ts";
import { randomHex } from "../storage/random.ts";
import type { Store } from "../storage/store.ts";
import { text } from "../text/page.ts";
import { tableText as words } from "../text/tables.ts";
import { present } from "./pacing.ts";
import { chosen, dialog, game, say, status } from "./state.ts";

export const SOLO_KEY = `${game}/bots`;

export class Solo {
  private store: Store;
  private now: SoloState | undefined;
  private timer: number | undefined;
  private closed = false;
  /** Another tab is playing this game, and moves its bots. */
  private following = false;
  private stops: (() => void)[];

  /** With `fresh`, a finished game gives way to a new one. */
  constructor(store: Store, fresh: boolean) {
    this.store = store;
    store.watcher = {
      changed: async () => (await store.isBehind(SOLO_KEY)) && this.load(),
      overtaken: () => {
        if (!this.following) notify({ id: "overtaken", message: text.saving.overtaken });
        this.load();
      },
      playedElsewhere: (key) => key === SOLO_KEY && this.follow(true),
    };
    const wake = () => this.follow(false);
    const events = ["pointerdown", "keydown", "visibilitychange"];
    for (const event of events) document.addEventListener(event, wake);
    this.stops = [
      dialog.watch(() => this.timeBots()),
      settings.watch(() => this.obeySettings()),
      ...events.map((event) => () => document.removeEventListener(event, wake)),
    ];
    store.claim(SOLO_KEY);
    this.load(fresh);
  }

  move(move: string): void {
    const next = attempt(() => this.store.engine.call("tricks.move", { move, now: Date.now() }));
    if (!(next instanceof Refusal)) return this.keep(next);
    if (move.startsWith("c")) chosen.set([]);
    say(words.refusal(next.code, next.details, game));
  }

  /** A game under way counts as a loss. */
  newGame(): void {
    const { engine } = this.store;
    const givenUp = this.now?.status === "playing" ? engine.call("tricks.result", {}) : null;
    const start = { game, game_id: randomHex(), seed: randomHex(), now: Date.now() };
    this.keep(engine.call("tricks.start", { ...start, options: this.options() }), givenUp);
  }

  close(): void {
    this.closed = true;
    this.store.watcher = undefined;
    clearTimeout(this.timer);
    for (const stop of this.stops) stop();
    status.set("ready");
    present(null);
  }

  private options() {
    return this.store.engine.call("tricks.options", { game, settings: settings.value });
  }

  private async load(fresh = false): Promise<void> {
    const save = await this.store.loadGame(SOLO_KEY);
    if (this.closed) return;
    this.now = undefined;
    if (save === undefined) return this.newGame();
    const resumed = attempt(() => this.store.engine.call("tricks.resume", { game, save }));
    if (resumed instanceof Refusal) this.store.setAside(SOLO_KEY, resumed.code);
    if (resumed instanceof Refusal || (fresh && resumed.view.winners.length)) return this.newGame();
    this.show(resumed);
    this.obeySettings();
  }

  /** The pace changes at once, and the rules only if the game is untouched. */
  private obeySettings(): void {
    if (!this.now) return;
    const [wanted, { options }] = [this.options(), this.now.view];
    const differing = Object.keys(wanted).filter((name) => wanted[name] !== options[name]);
    if (this.now.status === "ready" && differing.some((name) => name !== "pace")) this.newGame();
    else if (differing.includes("pace")) {
      this.show(this.store.engine.call("tricks.set_pace", { pace: String(wanted.pace) }));
    }
  }

  private follow(following: boolean): void {
    if (this.following && !following && !document.hidden) this.store.claim(SOLO_KEY);
    this.following = following;
    if (following || document.hidden || this.timer === undefined) this.timeBots();
  }

  private keep(next: SoloState, givenUp?: object | null): void {
    const ended = next.view.winners.length ? this.store.engine.call("tricks.result", {}) : null;
    this.store.saveGame(SOLO_KEY, next.save, ended ?? givenUp);
    this.show(next);
  }

  private show(next: SoloState): void {
    this.now = next;
    status.set(next.status);
    present(next.view);
    this.timeBots();
  }

  /** The bots wait while nobody is watching. */
  private timeBots(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const wait = this.now?.bots_in_ms ?? null;
    if (wait === null || this.following || dialog.value || document.hidden) return;
    this.timer = window.setTimeout(
      () => this.keep(this.store.engine.call("tricks.move_bots", { now: Date.now() })),
      wait,
    );
  }
}
