import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { once } from "../support/once.js";
import { codegen, mustCodegen, project } from "../support/project.js";
import { array, crd, integer, object, string } from "../support/schemas.js";
import { ROOT } from "../support/shared.js";
import { load } from "../support/typescript.js";

export const BACKUP_CRD = readFileSync(join(ROOT, "inputs", "backup-crd.yaml"), "utf8");

export const WIDGET_CRD = crd("Widget", {
  spec: object({
    size: { ...integer, minimum: 1 },
    disk: { ...string, "x-kubernetes-validations": [{ rule: "self == oldSelf", message: "disk is immutable" }] },
    ports: array(object({ port: integer, name: string }, { required: ["port"] })),
    labels: { type: "object", additionalProperties: string },
  }),
});

/** A Widget as YAML. Its spec starts on line 6. */
export const widget = (spec, name = "w") =>
  `apiVersion: example.com/v1\nkind: Widget\nmetadata:\n  name: ${name}\nspec:\n${spec.replace(/^/gm, "  ")}\n`;

export const generated = once(() => {
  const dir = project({ "crds/backup.yaml": BACKUP_CRD, "crds/widget.json": WIDGET_CRD });
  mustCodegen(dir, ["crds", "--out", "out", "--manifests"]);
  return dir;
});

export const loaded = once(() =>
  load(generated(), `export * from "./out/manifests.js"; export * from "./out/example.com/v1/Widget.js";`),
);

/** Runs `codegen validate` for its JSON. `found` has a `file:line:column field reason` for each problem. */
export function validateJson(dir, args, options) {
  const result = codegen(dir, ["validate", ...args, "--output", "json"], options);
  const report = result.stdout ? JSON.parse(result.stdout) : { problems: [] };
  const found = report.problems.map((p) => `${p.file}:${p.line}:${p.column} ${p.field} ${p.reason}`.replace("  ", " "));
  return { ...result, ...report, found };
}

const TRICKY =
  `y N on NO Off true null ~ = << --- ... - ? : # & * ! | > % @ \` ' " \\ , [ ] { } 0 1 7 8 010 0o7 0x1F 0b1 1_0 1e3
  1:30 . + _ e .inf .NaN 2001-01-01 T00:00:00Z a é 😀 __proto__ toJSON`.split(/\s+/);
const BLANKS = [
  " ",
  " ",
  "\n",
  "\n",
  "\n",
  "\t",
  "\r",
  "\0",
  "\x1b",
  "\x7f",
  "\x85",
  "\xa0",
  "\u2028",
  "\ufeff",
  "\uffff",
];

const text = fc.oneof(
  { weight: 4, arbitrary: fc.string({ unit: fc.constantFrom(...TRICKY, ...BLANKS), maxLength: 4 }) },
  {
    weight: 2,
    arbitrary: fc.string({ unit: fc.constantFrom("a", "#", "---", " ", " ", "\n", "\n", "\t"), maxLength: 8 }),
  },
  { weight: 1, arbitrary: fc.string({ unit: "binary" }) },
);
const key = fc.oneof(
  { weight: 50, arbitrary: text },
  { weight: 1, arbitrary: fc.constantFrom("k".repeat(1024), "k".repeat(1025), "\x85".repeat(200), "k\n".repeat(600)) },
);
const number = fc.oneof(fc.maxSafeInteger(), fc.double({ noNaN: true, noDefaultInfinity: true })).map((n) => n + 0);
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.oneof({ weight: 6, arbitrary: text }, number, fc.constantFrom(true, false, null)),
    fc.array(tie("json"), { maxLength: 4 }),
    fc.array(fc.tuple(key, tie("json")), { maxLength: 4 }).map(Object.fromEntries),
  ),
}));

/** Objects full of what YAML is apt to get wrong, the same on every run. */
export const awkwardObjects = (count) =>
  fc
    .sample(fc.tuple(json, text), { seed: Number(process.env.SEED ?? 1), numRuns: count })
    .map(([v, last]) => ({ apiVersion: "example.com/v1", kind: "Probe", metadata: { name: "probe" }, v, last }));
