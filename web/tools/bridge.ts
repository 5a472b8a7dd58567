/** Answers bridge requests, one a line, with the engine that the page's build would pack. */
import { createInterface } from "node:readline";
import { packEngine } from "../build/engine.ts";
import type { Refusal } from "../src/engine/calls.ts";
import { startEngine } from "../src/engine/runtime.ts";

const engine = await startEngine(
  Promise.resolve(
    packEngine([
      "minesweeper",
      "patience",
      "profile",
      "review",
      "solitaire",
      "solver",
      "sync",
      "tricks",
    ]),
  ),
);
for await (const line of createInterface({ input: process.stdin })) {
  const [name, args] = JSON.parse(line);
  try {
    console.log(JSON.stringify({ ok: engine.call(name, args) }));
  } catch (error) {
    const { code, message, details } = error as Refusal;
    console.log(JSON.stringify({ error: { code, message, details } }));
  }
}
