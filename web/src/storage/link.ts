/** Which account this device's records belong to, and which of them it has yet to be sent. */
import { attempt, type Engine, type Link, Refusal } from "../engine/calls.ts";
import type { Transaction } from "./database.ts";

export async function readLink(
  engine: Engine,
  tx: Transaction<"readonly" | "readwrite">,
): Promise<Link | null> {
  const stored = await tx.objectStore("profile").get("link");
  const link = stored && attempt(() => engine.call("sync.link", { link: stored }));
  return link && !(link instanceof Refusal) ? (link as Link) : null;
}

/** On a device that has never signed in, every record is unsent, and none needs a mark. */
export async function markUnsent(engine: Engine, tx: Transaction, ids: string[]): Promise<void> {
  const link = await readLink(engine, tx);
  const owner = link?.state === "in" ? "account" : "guest";
  if (link) await Promise.all(ids.map((id) => tx.objectStore("unsent").put(owner, id)));
}

export async function markAllUnsent(tx: Transaction): Promise<void> {
  const ids = await tx.objectStore("records").getAllKeys();
  await Promise.all(ids.map((id) => tx.objectStore("unsent").put("account", id)));
}
