/** Decides when to sync. The work is done in the worker, so play never waits for it. */
import { inBackground } from "../engine/background.ts";
import { type Link, Refusal } from "../engine/calls.ts";
import { Observable } from "../shell/observable.ts";
import { onProfile } from "../storage/database.ts";
import { readLink } from "../storage/link.ts";
import type { Store } from "../storage/store.ts";
import { type Account, request } from "./api.ts";
import { syncState } from "./indicator.ts";
import type { Leaving } from "./membership.ts";

/** A loss and its verdict, or a slider's many steps, then go together. */
const GATHER_MS = 700;
const FIRST_RETRY_MS = 3000;
const LAST_RETRY_MS = 300_000;

export class Syncer {
  readonly store: Store;
  /** The code of what stopped the last sync. */
  readonly trouble = new Observable<string | null>(null);
  private running: Promise<void> | undefined;
  private again = false;
  private failures = 0;
  private timer: number | undefined;

  constructor(store: Store) {
    this.store = store;
    store.onUnsent = () => this.soon();
    let state: string | undefined;
    store.link.watch((link) => {
      if (link?.state === state) return;
      state = link?.state;
      syncState.set(state === "in" ? "waiting" : state === "ended" ? "failed" : null);
      this.now();
    });
    addEventListener("online", () => this.now());
    document.addEventListener("visibilitychange", () => document.hidden || this.now());
  }

  /** Resolves once all that was stored before the call has been synced, or has failed to be. */
  now(): Promise<void> {
    clearTimeout(this.timer);
    this.again = true;
    this.running ??= this.run().finally(() => {
      this.running = undefined;
    });
    return this.running;
  }

  async join(account: Account): Promise<void> {
    await this.store.change(() => inBackground("join", account));
    this.now();
  }

  async signOut(keep: boolean): Promise<void> {
    await this.now();
    await request("DELETE", "sessions/current").catch((error) => {
      if (error.code !== "signed-out") throw error;
    });
    await this.leave({ keep, deleted: false });
  }

  leave(leaving: Leaving): Promise<void> {
    return this.store.change(() => inBackground("leave", leaving));
  }

  private soon(): void {
    if (syncState.value === "synced") syncState.set("waiting");
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.now(), GATHER_MS);
    this.again = true;
  }

  private async run(): Promise<void> {
    while (this.again && this.store.link.value?.state === "in") {
      this.again = false;
      const trouble = navigator.onLine ? await this.once() : "offline";
      if (this.store.link.value?.state !== "in") return;
      this.trouble.set(trouble);
      this.failures = trouble ? this.failures + 1 : 0;
      const waiting = trouble ? !navigator.onLine : this.again;
      syncState.set(waiting ? "waiting" : trouble ? "failed" : "synced");
      if (trouble && !this.again) {
        const delay = Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** (this.failures - 1));
        // At random, so that devices do not all return together after an outage.
        this.timer = window.setTimeout(() => this.now(), delay * (0.5 + Math.random() / 2));
      }
    }
  }

  /** Returns the code of what went wrong, if anything did. */
  private async once(): Promise<string | null> {
    const before = this.store.link.value;
    const work = () =>
      inBackground("sync", null).catch(async (error) => {
        if (error.code === "signed-out" || error.code === "other-account") await this.ended(before);
        throw error;
      });
    return this.store.change(work).then(
      () => null,
      (error) => (error instanceof Refusal ? error.code : "storage"),
    );
  }

  /** The sign-in was ended from elsewhere, unless this device has signed in again meanwhile. */
  private ended(before: Link | null): Promise<void> {
    return onProfile("readwrite", async (tx) => {
      const link = await readLink(this.store.engine, tx);
      if (link?.state !== "in" || link.signed_in !== before?.signed_in) return;
      await tx.objectStore("profile").put({ ...link, state: "ended" }, "link");
    });
  }
}
