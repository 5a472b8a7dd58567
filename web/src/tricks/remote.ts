/** A seat at a table on the server: passes requests on, and shows and records what comes back. */

import { assetAddress } from "../engine/files.ts";
import type {
  Hello,
  MatchResult,
  TableReply,
  TableRequest,
  TableView,
} from "../generated/engine.ts";
import { announce } from "../platform/announce.ts";
import { replaceHash } from "../platform/history.ts";
import type { Store } from "../storage/store.ts";
import { paragraph } from "../text/joining.ts";
import { tablesText as words } from "../text/tables.ts";
import * as chat from "./chat-state.ts";
import { guest, lastPlace, noted, noteLastPlace, noteStillHere } from "./identity.ts";
import { checkOwnTables, giveUpSeat, keepSeat, stopChecking } from "./own-tables.ts";
import { present } from "./pacing.ts";
import type { Fault } from "./socket.ts";
import { TableSocket } from "./socket.ts";
import * as state from "./state.ts";
import { entry, game } from "./state.ts";

type WithoutToken<Message> = Message extends unknown ? Omit<Message, "token"> : never;

function presenceChanges(before: TableView, now: TableView): string[] {
  const people = ({ seats, seat }: TableView) =>
    new Map(seats.flatMap((one, at) => (one && at !== seat ? [[one.id, one]] : [])));
  const [were, are] = [people(before), people(now)];
  const { presence } = words;
  return [...new Map([...were, ...are])].flatMap(([id, { name, away }]) => {
    const was = were.get(id);
    if (!are.has(id)) return presence.left(name);
    if (was && was.name !== name) return presence.renamed(was.name, name);
    return was?.away === away ? [] : presence[away ? "wentAway" : "joined"](name);
  });
}

function reach(stage: keyof typeof words.reaching | null): void {
  entry.set({ ...entry.value, reaching: stage ? words.reaching[stage] : "" });
}

export class Remote {
  readonly token = guest().token;
  private store: Store;
  private socket: TableSocket;
  private recorded = new Set<string>();
  private code: string | undefined;

  /** A player who came `byLink` may have no seat yet. */
  constructor(store: Store, hello: WithoutToken<Hello>, byLink = false) {
    this.store = store;
    this.code = "code" in hello ? hello.code : undefined;
    // A link to the player's own table is no invitation, and must not cost their network a try.
    const invited = byLink && !noted("tables").includes(this.code ?? "");
    stopChecking();
    if (this.code) keepSeat(this.code);
    entry.set({ ...entry.value, reaching: words.reaching.connecting, problem: "" });
    this.socket = new TableSocket(
      { ...hello, token: this.token },
      {
        table: (view, history) => this.show(view, history),
        waiting: (view) => {
          // After a reload, the guest is then one press from asking again.
          replaceHash(`#table=${view.code}`);
          reach(view.host_away ? "host-away" : view.waits_for);
        },
        invitationAddress: (reply) => state.invitationAddress.set(reply),
        refused: (fault, request) => this.refused(fault, request),
        interrupted: () => (state.table.value ? state.connected.set(false) : reach("retrying")),
        ended: ({ left = [], error }) => {
          for (const result of left) this.record(result);
          state.ownTables.set(state.ownTables.value.filter(({ code }) => code !== this.code));
          this.ended(error, invited);
          checkOwnTables(store);
        },
      },
      invited,
    );
  }

  send(request: TableRequest): void {
    state.message.set("");
    this.socket.send(request);
  }

  /** Leaves the table without waiting for the server. */
  leave(): void {
    if (this.code) giveUpSeat(this.store, game, this.code, this.socket);
    this.ended();
  }

  close(): void {
    this.socket.close();
    this.clear();
  }

  private clear(): void {
    state.table.set(null);
    state.lastGame.set(null);
    chat.forgetChat();
    state.connected.set(true);
    state.status.set("ready");
    if (["leave", "table", "last", "scores", "claim"].includes(state.dialog.value ?? "")) {
      state.dialog.set(null);
    }
    reach(null);
    present(null);
  }

  private ended(error?: Fault, invited = false): void {
    const welcome = invited && !state.table.value && error?.code === "no-seat";
    const wasOutside = error?.code === "removed" && !state.table.value;
    this.clear();
    const code = wasOutside ? "barred" : (error?.code ?? "");
    const problem = error && !welcome ? words.refusal(code, error.details, game) : "";
    entry.set({ ...entry.value, invited: welcome, problem, ...(error ? {} : { code: "" }) });
    // If the table that is noted is another one, keep it: a dead link must not erase it.
    const last = lastPlace();
    if (!welcome) noteLastPlace(last.table && last.table !== this.code ? last : {}, false);
  }

  private refused({ code, details }: Fault, request?: TableRequest): void {
    const reason = words.refusal(code, details, game);
    if (request?.do === "say" || request?.do === "react") {
      if (request.do === "say" && !chat.draft.value) chat.draft.set(request.text);
      return chat.problem.set(reason);
    }
    if (request?.do === "move") {
      if (state.scene.value?.view.phase !== "pass") state.chosen.set([]);
      state.answered.set("");
    }
    state.say(reason);
  }

  private show(view: TableView, history: Pick<TableReply, "chat" | "last_game">): void {
    for (const result of view.results) this.record(result);
    if (view.game !== game) {
      this.close();
      return location.assign(assetAddress(`../${view.game}/#table=${view.code}`));
    }
    // The desktop app can be newer than its site, whose views then lack what the table is drawn from.
    if (!view.guests) {
      this.socket.close();
      return this.ended({ code: "newer", details: {} });
    }
    this.code = view.code;
    const [before, { match }] = [state.table.value, view];
    if (!before) noteLastPlace({ table: view.code });
    else if (before.match?.number !== match?.number) noteStillHere();
    if (history.chat) chat.receiveLines(history.chat, view.seats[view.seat]?.id ?? "", !before);
    if (history.last_game !== undefined) state.lastGame.set(history.last_game);
    if (!before) reach(null);
    state.table.set(view);
    state.connected.set(true);
    const news = before ? presenceChanges(before, view) : [];
    if (news.length) announce(paragraph(...news));
    const ending = match?.winners.includes(view.seat) ? "won" : "lost";
    state.status.set(!match ? "ready" : match.winners.length ? ending : "playing");
    present(match);
  }

  /**
   * Stores a result, and then confirms it to the server, which keeps it until then. A result that
   * arrives twice counts once, because of its id.
   */
  private async record(result: MatchResult): Promise<void> {
    if (this.recorded.has(result.id)) return;
    this.recorded.add(result.id);
    if (await this.store.addResult(result)) this.socket.send({ do: "counted", result: result.id });
  }
}
