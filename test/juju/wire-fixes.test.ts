import { join } from "node:path";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { readTree } from "../support/project.js";
import { COMPILERS, mustCompile } from "../support/typescript.js";
import { facade, generated, SAME } from "./support/schema.js";

const test = suite("Juju wire fixes");

const NUMBER = { Major: "integer", Minor: "integer", Patch: "integer", Tag: "string", Build: "integer" };
const ERROR = { code: "string", message: "string" };

/** Generates a facade that receives every definition but those in `sent`, and compiles `checks` against it as `F`. */
function check(definitions, checks, { sent = [], received, compiler } = {}) {
  const results = received ?? Object.keys(definitions).filter((name) => !sent.includes(name));
  const methods = Object.fromEntries([
    ...results.map((name) => [`Get${name}`, [undefined, name]]),
    ...sent.map((name) => [`Set${name}`, [name]]),
  ]);
  const source = `import type * as F from "./juju/facades/a/AV1.js";
    export declare const a: F.default; export ${SAME.trim()} ${checks}`;
  const dir = generated([facade("A", 1, methods, definitions)], [], { "check.ts": source });
  mustCompile(dir, { compiler });
  return readTree(join(dir, "juju"))["facades/a/AV1.ts"];
}

test("custom encodings", () => {
  const definitions = {
    Number: NUMBER,
    Binary: { Number: "Number", ...NUMBER, Release: "string", Arch: "string" },
    Delta: { entity: "any", removed: "boolean" },
    ExpressionTree: { Expression: "any" },
    Macaroon: {},
    LoginResult: { "discharge-required?": "Macaroon", "bakery-discharge-required?": "Macaroon" },
    LoginRequest: { macaroons: "Macaroon[][]" },
    Option: { "default?": "any", config: "map any", args: "any[]" },
    BytesResult: { result: "integer[]" },
    ModelSLA: { level: "string", creds: "integer[]" },
    Constraints: { Pool: "string", Size: "integer", Count: "integer" },
    Deploy: { "devices?": "map Constraints", "storage?": "map Constraints" },
  };
  const checks = `
    same<[F.Number, F.Binary], [string, string]>(true);
    same<F.BytesResult["result"], string | null>(true);
    [["unit", "change", { name: "db/0" }], ["not-yet-invented", "remove", {}]] satisfies F.Delta[];
    // @ts-expect-error
    ["unit", "add", {}] satisfies F.Delta;
    ["juju >= 3.1", { "any-of": ["k8s-api", { "all-of": ["a", "b"] }] }] satisfies F.ExpressionTree;
    // @ts-expect-error
    [{ "none-of": [] }] satisfies F.ExpressionTree;
    ({ default: 3, config: { a: "debug", b: null, c: [] }, args: [true] }) satisfies F.Option;

    const v1 = { identifier: "i", location: "l", signature: "9f", caveats: [{ cid: "c" }] } satisfies F.Macaroon;
    const v2 = { i: "i", l: "l", s64: "nw", c: [{ i: "c" }] } satisfies F.Macaroon;
    ({ "bakery-discharge-required": { m: v2, v: 3, ns: "std:" } }) satisfies F.LoginResult;
    // @ts-expect-error
    ({ "discharge-required": { m: v2, v: 3, ns: "std:" } }) satisfies F.LoginResult;
    // @ts-expect-error
    ({ "discharge-required": "AQID" }) satisfies F.LoginResult;
    a.setLoginRequest({ macaroons: [[v1, v2, "AQID"]] });

    a.setModelSLA({ creds: "AQID" });
    a.setModelSLA({ creds: [1, 2, 3] });
    a.setDeploy({ devices: { gpu: { Type: "nvidia.com/gpu", Count: 1, Attributes: {} } }, storage: { db: { Pool: "ebs" } } });
    // @ts-expect-error
    a.setDeploy({ devices: { gpu: { Pool: "ebs" } } });`;
  check(definitions, checks, { sent: ["LoginRequest", "ModelSLA", "Deploy", "Constraints"] });
});

test("Juju 2.0 lists none of an embedded struct's fields, and calls a release a series", () => {
  const definitions = {
    Number: NUMBER,
    Binary: { Number: "Number", Series: "string", Arch: "string" },
    Address: { value: "string" },
    HostPort: { Address: "Address", port: "integer" },
  };
  check(definitions, `same<F.Binary, string>(true); same<F.HostPort, { port: number; value: string }>(true);`);
});

test("an unrelated type of the same name is left alone", () => {
  const definitions = {
    Number: { digits: "string" },
    Binary: { Arch: "string" },
    Delta: { entity: "string", removed: "boolean", count: "integer" },
    ExpressionTree: { root: "string" },
    Macaroon: { flavour: "string" },
    Constraints: { Type: "string", Count: "integer" },
    Deploy: { "devices?": "map Constraints" },
    Resource: { "fingerprint?": "integer[]" },
    Value: { "tags?": "string[]" },
    DetailedStatus: { status: "string", since: "integer" },
    Lease: { timeout: "string", duration: "integer" },
  };
  const text = check(
    definitions,
    `same<F.Number, { digits: string }>(true);
     same<F.Binary, { Arch: string }>(true);
     same<F.Delta, { entity: string; removed: boolean; count: number }>(true);
     same<F.ExpressionTree, { root: string }>(true);
     same<F.Macaroon, { flavour: string }>(true);
     same<F.Deploy, { devices?: Record<string, F.Constraints> }>(true);
     same<F.Resource, { fingerprint?: number[] }>(true);
     same<F.Value, { tags?: string[] }>(true);
     same<F.DetailedStatus["since"], number>(true);`,
  );
  assert.not.match(text, "nanoseconds");
});

test("embedded structs are flattened by the rule", () => {
  const definitions = {
    Error: ERROR,
    Inner: { id: "integer", deep: "string" },
    Middle: { Inner: "Inner", id: "boolean" },
    Outer: { Middle: "Middle", own: "string" },
    Named: { inner: "Inner", "Middle?": "Middle", Error: "Error" },
    Loop: { Loop: "Loop", n: "integer" },
    UpdateBehavior: { upgrade: "boolean" },
    ContainerConfig: { UpdateBehavior: "UpdateBehavior" },
  };
  check(
    definitions,
    `same<F.Outer, { deep: string; id: boolean; own: string }>(true);
     same<F.Named, { inner: F.Inner; Middle?: F.Middle; Error: F.Error | null }>(true);
     same<F.Loop, { n: number }>(true);
     same<F.ContainerConfig, { upgrade?: boolean }>(true);`,
  );
});

test("results admit null where Go sends it, and nowhere else", () => {
  const definitions = {
    Error: ERROR,
    Lists: {
      list: "string[]",
      map: "map string",
      "optional?": "string[]",
      "nested?": "map string[]",
      items: "Error[]",
    },
    DetailedStatus: { status: "string", since: "time", "err?": "Error" },
    Unit: { status: "DetailedStatus", created: "time" },
    Value: { "arch?": "string", "zones?": "string[]" },
    UnitResult: { result: "Unit", error: "Error" },
    BlockResult: { result: "Unit", "error?": "Error" },
  };
  check(
    definitions,
    `same<F.Lists, {
       list: string[] | null; map: Record<string, string> | null; optional?: string[];
       nested?: Record<string, string[] | null>; items: F.Error[] | null;
     }>(true);
     same<F.DetailedStatus, { status: string; since: string | null; err?: F.Error }>(true);
     same<F.Unit, { status: F.DetailedStatus; created: string }>(true);
     same<F.Value, { arch?: string; zones?: string[] | null }>(true);
     same<F.UnitResult, { result: F.Unit | null; error: F.Error | null }>(true);
     same<F.BlockResult, { result: F.Unit; error?: F.Error }>(true);`,
  );
});

for (const compiler of COMPILERS) {
  test(`arguments may leave out anything, and results stay strict and can be passed back (${compiler})`, () => {
    const definitions = {
      Region: { name: "string", zones: "string[]" },
      Cloud: { "regions?": "Region[]", "parent?": "Cloud", "limits?": "Limits" },
      Limits: { "cores?": "integer" },
      Update: { cloud: "Cloud", force: "boolean", "max-wait?": "integer" },
    };
    const checks = `
      a.setUpdate();
      a.setUpdate({ cloud: { parent: { regions: [{}] } } });
      a.setUpdate({ cloud: await a.getCloud() });
      ({}) satisfies F.Update;
      ({}) satisfies F.RegionInput;
      same<F.Region, { name: string; zones: string[] | null }>(true);
      // @ts-expect-error
      a.setUpdate({ cloud: { regions: [{ name: 1 }] } });
      // @ts-expect-error
      a.setUpdate({ cloud: { regions: [{ name: "a", nmae: "b" }] } });
      // @ts-expect-error
      a.setUpdate({ force: true, froce: true });
      // @ts-expect-error
      a.setUpdate("cloud");`;
    const text = check(definitions, checks, { sent: ["Update"], received: ["Cloud"], compiler });
    assert.equal(text.match(/(?<=interface )\w+Input/g), ["CloudInput", "RegionInput"]);
    assert.match(text, /nanoseconds.*\n {2}"max-wait"/);
  });
}

test.run();
