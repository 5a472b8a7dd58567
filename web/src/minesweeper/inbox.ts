/** Carries input to the session, and keeps it while the engine or a saved game is loading. */
import type { Session } from "./session.ts";
import { busy, type Intent, reach } from "./state.ts";

let session: Session | undefined;
const intents: Intent[] = [];
const commands: ((session: Session) => void)[] = [];

export function send(intent: Intent): void {
  if (session && !busy.value) return session.receive(intent);
  intents.push(intent);
  reach.set(intent.do === "press" && intent.button === "left" ? "cell" : null);
}

export function command(run: (session: Session) => void): void {
  if (session && !busy.value) return run(session);
  commands.push(run);
}

/** Forgets input that was meant for a board that is no longer the one shown. */
export function discardIntents(): void {
  intents.length = 0;
}

export function connect(started: Session): void {
  session = started;
  busy.watch(() => {
    if (!busy.value) started.catchUp(intents.splice(0));
    while (!busy.value && commands.length) commands.shift()?.(started);
  });
}
