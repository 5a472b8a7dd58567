import assert from "node:assert/strict";
import { test } from "node:test";
import { paragraph, phrases, sentence } from "../../src/text/joining.ts";

test("a heading gets a full stop only if it has no closing mark", () => {
  const headings = ["You won", "¡Ganaste!", "クリア！", "Why?"];
  assert.deepEqual(headings.map(sentence), ["You won.", ...headings.slice(1)]);
});

test("parts that are absent leave no separator behind", () => {
  assert.equal(phrases("covered", undefined, false, "safe"), "covered, safe");
  assert.equal(paragraph("", "One.", 0, "Two."), "One. Two.");
});
