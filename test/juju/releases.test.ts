import { join } from "node:path";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { compile } from "../../generator/pipeline/stages.js";
import { DEFAULT_OPTIONS } from "../../generator/config/options.js";
import { codegen, mustCodegen, project, readTree, writeFiles } from "../support/project.js";
import { load, mustCompile } from "../support/typescript.js";
import { facade, generated, SAME } from "./support/schema.js";

const test = suite("several Juju releases");

const OLD = facade(
  "A",
  1,
  { Get: [undefined, "Info", "Old words."], Gone: [], Moved: [undefined, "Info"] },
  { Info: { both: "string", series: "string", id: "integer", list: "integer[]", "maybe?": "string" } },
);
const NEW = facade(
  "A",
  1,
  { Get: ["Base", "Info", "New words."], Moved: [undefined, "Base"] },
  { Base: { name: "string" }, Info: { both: "string", base: "Base", id: "string", list: "string[]", maybe: "string" } },
);

test("one version with two shapes is true of both, and says what each lacks", () => {
  const dir = project({ "3.9/schema.json": [OLD], "3.10/schema.json": [NEW] });
  mustCodegen(dir, ["3.10/schema.json", "3.9/schema.json", "--out", "juju"]);
  const source = `import type * as F from "./juju/facades/a/AV1.js"; ${SAME}
    same<F.Info, {
      both: string; series?: string; base?: F.Base; id: number | string; list: (number | string)[] | null; maybe?: string;
    }>(true);
    same<ReturnType<F.default["moved"]>, Promise<F.Info | F.Base>>(true);
    same<Parameters<F.default["get"]>[0], F.BaseInput | undefined>(true);`;
  mustCompile(writeFiles(dir, { "check.ts": source }));
  const text = readTree(join(dir, "juju"))["facades/a/AV1.ts"];
  assert.match(text, "/** Not in 3.10/schema.json. */\n  series?");
  assert.match(text, "/** Not in 3.9/schema.json. */\n  base?");
  assert.match(text, /Not in 3.10\/schema.json.*not implemented.*\n {2}gone\(/);
  assert.match(text, "/** New words. */\n  get(");
});

test("storage and device constraints stay apart, although releases give both one name", () => {
  const release = (Constraints, more) => [
    facade("A", 1, { Deploy: ["Args"] }, { Args: { devices: "map Constraints", ...more }, Constraints }),
  ];
  const dir = project({
    "3.json": release({ Pool: "string", Size: "integer", Count: "integer" }, { storage: "map Constraints" }),
    "4.json": release({ Type: "string", Count: "integer", Attributes: "map string" }),
  });
  mustCodegen(dir, ["3.json", "4.json", "--out", "juju"]);
  const source = `import type { Args } from "./juju/facades/a/AV1.js"; ${SAME}
    same<keyof NonNullable<Args["devices"]>[string], "Type" | "Count" | "Attributes">(true);
    same<keyof NonNullable<Args["storage"]>[string], "Pool" | "Size" | "Count">(true);`;
  mustCompile(writeFiles(dir, { "check.ts": source }));
});

test("a release that was asked for by number is named by it, in the header too", async () => {
  const document = (jujuVersion, value) => ({
    value: [value],
    origin: { file: "schema.json" },
    named: true,
    jujuVersion,
  });
  const inputs = { schemas: [document("4.0.12", NEW), document("3.6.14", OLD)], docsFrom: [] };
  const textWith = async (options) => {
    const { files } = await compile(JSON.parse(JSON.stringify(inputs)), { ...DEFAULT_OPTIONS, ...options });
    return files.find(({ path }) => path.endsWith("AV1.ts")).text;
  };
  assert.match(await textWith({}), /schema of Juju 3.6.14 and 4.0.12\.[^]*Not in Juju 4.0.12\./);
  assert.match(await textWith({ jujuVersion: "4" }), "schema of Juju 4.");
});

test("versions are in numeric order, from one file or several", async () => {
  const dir = generated([facade("A", 10), facade("A", 0), facade("A", 9)], ["more.json"], {
    "more.json": [facade("A", 2), facade("A", 9)],
  });
  const index = await load(dir, `export { default, AV10 } from "./juju/facades/a/index.js";`);
  assert.is(index.default.name, "A");
  assert.equal(
    index.default.versions.map(({ VERSION }) => VERSION),
    [0, 2, 9, 10],
  );
  assert.is(index.AV10.default, index.default.versions[3]);
});

test("--docs-from fills in what is missing from the nearest version, and says how many it found", () => {
  const described = (text) => [undefined, undefined, text];
  const dir = project({
    "new.json": [facade("A", 5, { Get: [], Own: described("Mine."), Fresh: [] }), facade("B", 1, { Get: [] })],
    "old.json": [
      facade(
        "A",
        4,
        { Get: described("Deprecated: near."), Own: described("Theirs.") },
        {},
        { Description: "About A." },
      ),
      facade("A", 1, { Get: described("Far.") }),
    ],
    "other.json": { swagger: "2.0" },
  });
  const { stdout, stderr } = mustCodegen(dir, ["new.json", "--docs-from", "old.json", "--out", "juju"]);
  assert.match(stdout + stderr, "1 of 3 methods");
  const files = readTree(join(dir, "juju", "facades"));
  assert.equal(Object.keys(files), ["a/AV5.ts", "a/index.ts", "b/BV1.ts", "b/index.ts"]);
  assert.match(files["a/AV5.ts"], /About A\.[^]*near\.\s+\* @deprecated\s+\*\/\s+get\([^]*Mine\./);

  const refused = codegen(dir, ["new.json", "--docs-from", "other.json", "--out", "juju"]);
  assert.is(refused.status, 1);
  assert.match(refused.stderr, /other\.json.*Juju facade schema/);
});

test.run();
