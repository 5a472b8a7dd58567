/** Calls the server. docs/sync.md lists the routes. */
import { Refusal } from "../engine/calls.ts";
import { assetAddress } from "../engine/files.ts";

export interface Account {
  id: string;
  username: string;
  now: number;
  recovery_code?: string;
}

export interface SignedInDevice {
  id: string;
  browser: string | null;
  system: string | null;
  last_seen: number;
  current: boolean;
}

const PATIENCE_MS = 60_000;

function unreachable(): never {
  throw new Refusal("unreachable");
}

/** Every failure is a `Refusal`: with the server's code, or else "unreachable". */
export async function request(method: string, route: string, body?: object): Promise<Response> {
  const reply = await fetch(assetAddress(`../api/v1/${route}`), {
    method,
    headers: body && { "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
    // A download takes as long as it takes.
    signal: route.endsWith("export") ? null : AbortSignal.timeout(PATIENCE_MS),
  }).catch(unreachable);
  if (reply.ok) return reply;
  // A proxy, or a hotel's sign-in page, can answer in the server's place.
  const { code } = (await reply.json().catch(unreachable)) ?? {};
  const minutes = Math.ceil(Number(reply.headers.get("Retry-After")) / 60);
  throw new Refusal(typeof code === "string" ? code : "unreachable", { minutes });
}

export async function call<T>(method: string, route: string, body?: object): Promise<T> {
  return (await request(method, route, body)).json().catch(unreachable);
}
