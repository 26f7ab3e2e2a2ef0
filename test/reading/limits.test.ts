import { existsSync, truncateSync } from "node:fs";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { stringify } from "yaml";
import { LIMITS } from "../../generator/reading/limits.js";
import { crd, errorsOf, workspace } from "../cli/support.js";
import { codegen, mustCodegen } from "../support/project.js";

const test = suite("limits");
const smallHeap = { node: ["--max-old-space-size=512"] };
const levels = (count, line) => Array.from({ length: count }, (_, level) => line(level)).join("\n");
const many = (count, text) => Array(count).fill(text).join(",");

test("past a limit, the refusal is clear and fits a small heap", () => {
  const hostile = {
    "bomb.yaml": [`a0: &a0 [x]\n${levels(30, (n) => `a${n + 1}: &a${n + 1} [${many(9, `*a${n}`)}]`)}`, "aliases"],
    "text-bomb.yaml": [`a: &a ${"x".repeat(100_000)}\nb: [${many(1000, "*a")}]`, "aliases"],
    "merges.yaml": [`a: &a {${levels(1000, (n) => ` k${n}: 1,`)}}\nb: [${many(1000, "{<<: *a}")}]`, "aliases"],
    "cycle.yaml": ["a: &a\n  b: *a", "deeper"],
    "deep.yaml": [levels(5000, (n) => `${" ".repeat(n)}a:`), "deeper"],
    "deep-flow.yaml": [`a: ${"[".repeat(5000)}`, "deeper"],
    "deep.json": [`${'{"a":'.repeat(5000)}1${"}".repeat(5000)}`, "deeper"],
    "deep-broken.json": ["[".repeat(100_000), "deeper"],
    "wide.json": [`[${"{},".repeat(12_000_000)}{}]`, "2,000,000 values"],
    "wide.yaml": [`a: [${"{},".repeat(12_000_000)}{}]`, "2,000,000 values"],
    "pairs.json": [`[${"[1],".repeat(LIMITS.values / 2)}1]`, "2,000,000 values"],
    "stream.json": ["{}".repeat(3_000_000), "2,000,000 values"],
    "mixed.yaml": [`a:\n${"- k: 1\n".repeat(1_500_000)}`, "2,000,000 values"],
    "large.json": ["", "64 MiB"],
  };
  const space = workspace(Object.fromEntries(Object.entries(hostile).map(([name, [text]]) => [name, text])));
  truncateSync(space.at("large.json"), LIMITS.bytes + 1);

  const { status, stderr } = codegen(space.dir, [...Object.keys(hostile), "--out", "out"], smallHeap);
  assert.is(status, 1);
  for (const [name, [, word]] of Object.entries(hostile))
    assert.match(stderr, new RegExp(`^error: ${name}.*${word}`, "m"));
  assert.not(existsSync(space.at("out")));
});

test("the deepest schema that is allowed generates, and one level more does not", async () => {
  // The CRD around them takes 9 levels, and each object 2.
  const nested = (count, leaf) => (count === 0 ? leaf : { type: "object", properties: { a: nested(count - 1, leaf) } });
  const objects = (LIMITS.depth - 10) / 2;
  for (const save of [JSON.stringify, stringify]) {
    const run = (leaf) =>
      workspace({ "in/a.yaml": save(crd("Deep", "example.com", { a: nested(objects, leaf) })) }).run();
    assert.ok(
      (await run({ type: "string", description: "At the bottom." })).files.some(({ text }) =>
        text.includes("At the bottom."),
      ),
    );
    assert.match((await errorsOf(run({ type: "string", enum: ["a"] })))[0].message, "deeper than the limit of 200");
  }
});

test("20,000 properties in one object generate in a small heap", () => {
  const properties = Object.fromEntries(Array.from({ length: 20_000 }, (_, n) => [`p${n}`, { type: "string" }]));
  const space = workspace({ "wide.json": crd("Wide", "example.com", properties) });
  mustCodegen(space.dir, ["wide.json", "--out", "out"], smallHeap);
  assert.match(space.tree()["example.com/v1/Wide.ts"], "p19999?: string");
});

test.run();
