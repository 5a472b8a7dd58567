import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

test("a build that fails after compressing prints its own error, and no library's source", () => {
  const module = JSON.stringify(import.meta.resolve("../../build/compressing.ts"));
  const script = `await (await import(${module})).ENCODINGS.gzip("a"); throw new Error("Too big");`;
  const { stderr } = spawnSync(process.execPath, ["--input-type=module", "--eval", script]);
  assert.match(String(stderr), /Error: Too big/);
  assert.ok(stderr.length < 2000);
});
