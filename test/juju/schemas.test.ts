import { existsSync } from "node:fs";
import { join } from "node:path";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { codegen, mustCodegen, project, readTree } from "../support/project.js";
import { mustCompile } from "../support/typescript.js";
import { facade, SAME } from "./support/schema.js";

const test = suite("reading Juju schemas");

test("every fault is reported with its place, and nothing is written", () => {
  const withDefinitions = (definitions) => ({ Name: "D", Version: 1, Schema: { definitions } });
  const faults = [
    [facade("A", 1, { Get: [undefined, "Missing"] }), "/Schema/properties/Get/properties/Result/$ref"],
    [facade("A", 2, { Get: ["constructor"] }), "/Schema/properties/Get/properties/Params/$ref"],
    [facade("A", "3"), "/Version"],
    [facade("A", 1.5), "/Version"],
    [facade("", 1), "/Name"],
    [facade("B", 1, {}, {}, { AvailableTo: "everyone" }), "/AvailableTo"],
    [{ Name: "C", Version: 1 }, "/Schema"],
    [{ Name: "C", Version: 2, Schema: { properties: [] } }, "/Schema/properties"],
    [withDefinitions({ T: { type: "text" } }), "/Schema/definitions/T/type"],
    [withDefinitions({ "a/b": { type: "array", items: 3 } }), "/Schema/definitions/a~1b/items"],
    [withDefinitions({ T: { $ref: "#/definitions/T" } }), "/Schema/definitions/T"],
    [null, ""],
  ];
  const dir = project({ "schema.json": faults.map(([entry]) => entry) });
  const { status, stderr } = codegen(dir, ["schema.json", "--out", "juju"]);
  assert.is(status, 1);
  for (const [index, [, pointer]] of faults.entries()) assert.match(stderr, ` at /${index}${pointer}:`);
  assert.match(stderr, "schema.json");
  assert.not.ok(existsSync(join(dir, "juju")));
});

test("old and sparse forms are read, and a reference with no name is unknown, with one warning", () => {
  const schema = [
    { Name: "Bare", Version: 0, Schema: { type: "object" } },
    {
      Name: "Nulls",
      Version: 1,
      Description: null,
      AvailableTo: null,
      Schema: { properties: { Ping: { type: "object" } }, definitions: null },
    },
    facade("Uniter", 1, { State: ["?"], Other: ["?"] }),
  ];
  const dir = project({
    "schema.json": JSON.stringify(schema).replaceAll("/?", "/"),
    "check.ts": `import type Uniter from "./juju/facades/uniter/UniterV1.js"; ${SAME}
      same<Parameters<Uniter["state"]>[0], unknown>(true);`,
  });
  const { stderr } = mustCodegen(dir, ["schema.json", "--out", "juju"]);
  assert.is(stderr.match(/type with no name/g).length, 1);
  mustCompile(dir);
  assert.match(readTree(join(dir, "juju"))["facades/nulls/NullsV1.ts"], "ping(params?: unknown): Promise<unknown>");
});

test.run();
