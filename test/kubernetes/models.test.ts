import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { once } from "../support/once.js";
import { generateTargets, readTree, writeFiles } from "../support/project.js";
import { array, crd, integer, object, string } from "../support/schemas.js";
import { bundle, COMPILERS, load, mustCompile } from "../support/typescript.js";

const spec = object(
  { size: integer, tags: array(string), since: { ...string, format: "date-time" }, code: { ...string, pattern: "^a" } },
  { required: ["size"] },
);
const crds = [crd("Widget", { spec }), crd("Gadget", { validate: { type: "boolean" }, toJSON: integer })];
const generated = once(() =>
  generateTargets(
    [
      { out: "out" },
      { out: "plain", validate: false },
      { out: "iterable", arrays: "iterable" },
      { out: "readonly", arrays: "readonly" },
    ].map((target) => ({ input: ["crds.json"], ...target })),
    { "crds.json": crds },
  ),
);
const models = (out = "out") =>
  load(generated(), `export * from "./${out}/example.com/v1/index.js"; export * from "./${out}/_runtime/index.js";`);
const metadata = { name: "a" };
const typeMeta = { apiVersion: "example.com/v1", kind: "Widget" };

test("the contract's calls compile and narrow", () => {
  const dir = writeFiles(generated(), {
    "use.ts": `
      import { Gadget, Widget, WidgetSpec, type IGadget, type IWidget } from "./out/example.com/v1/index.js";
      import { Widget as Frozen } from "./readonly/example.com/v1/Widget.js";
      import { Widget as Plain } from "./plain/example.com/v1/Widget.js";

      export const widget: IWidget = new Widget({ spec: new WidgetSpec({ size: 1 }) });
      export const json: IWidget = new Widget().toJSON();
      export const statics: ["example.com/v1", "Widget", "widgets", "Namespaced"] = [Widget.apiVersion, Widget.kind, Widget.plural, Widget.scope];
      export const sizes = (values: unknown[]) => values.filter(Widget.is).map((value) => value.spec?.size);
      export const byKind = (value: IWidget | IGadget) => (value.kind === "Widget" ? value.spec?.size : value.toJSON);
      export function checked(value: unknown): number | undefined {
        Widget.validate(value);
        return value.spec?.size;
      }
      export const held: boolean | undefined = new Gadget({ validate: true }).toJSON().validate;
      export const frozen = new Frozen({ spec: { size: 1, tags: ["a"] as const } });
      // @ts-expect-error: size is required
      new WidgetSpec({});
      // @ts-expect-error: another kind
      new Widget({ kind: "Gadget" });
      // @ts-expect-error: a misspelt field
      new Widget({ sepc: {} });
      // @ts-expect-error: generated without validation
      new Plain().validate();`,
  });
  for (const compiler of COMPILERS) mustCompile(dir, { compiler });
});

test("toJSON is a deep, plain copy without undefined", async () => {
  const { Widget, WidgetSpec, Model } = await models();
  const tags = ["a"];
  const widget = new Widget({
    kind: undefined,
    metadata,
    spec: new WidgetSpec({ size: 1, tags, code: undefined, since: new Date(0) }),
  });
  const json = widget.toJSON();
  tags.push("b");
  assert.equal(json, { ...typeMeta, metadata, spec: { size: 1, tags: ["a"], since: "1970-01-01T00:00:00.000Z" } });
  assert.equal(Object.keys(widget), ["apiVersion", "kind", "metadata", "spec"]);
  assert.instance(widget, Model);
});

test("is goes by apiVersion and kind", async () => {
  const { Widget, Gadget } = await models();
  const values = [new Widget(), typeMeta, new Gadget(), { ...typeMeta, apiVersion: "v1" }, null, "Widget"];
  assert.equal(values.map(Widget.is), [true, true, false, false, false, false]);
});

test("validate sees later changes, on a class, an instance, a part and through a proxy", async () => {
  const { Widget, WidgetSpec, ValidationError } = await models();
  const refusesAt = (field) => (error) => error instanceof ValidationError && error.errors[0].field === field;
  const widget = new Widget({ metadata, spec: { size: 1 } });
  widget.validate();
  Widget.validate(widget);
  widget.spec.size = "1";
  assert.throws(() => new Proxy(widget, {}).validate(), refusesAt("spec.size"));
  assert.throws(() => Widget.validate(widget.toJSON()), refusesAt("spec.size"));
  assert.throws(() => new WidgetSpec({}).validate(), refusesAt("size"));

  widget.spec = widget;
  assert.throws(
    () => widget.validate(),
    (error) => error instanceof ValidationError,
  );
});

test("one output's ValidationError catches another's, and no other error", async () => {
  const [{ Widget }, { ValidationError }] = [await models(), await models("readonly")];
  assert.throws(
    () => Widget.validate(null),
    (error) => error instanceof ValidationError,
  );
  assert.not(new Error("other") instanceof ValidationError);
});

test("fields named like methods survive a copy", async () => {
  const { Gadget } = await models();
  const copy = new Gadget(new Gadget({ metadata, validate: true, toJSON: 1 }));
  copy.validate();
  assert.equal(JSON.parse(JSON.stringify(copy)), { ...typeMeta, kind: "Gadget", metadata, validate: true, toJSON: 1 });
});

test("an iterable is sent as an array", async () => {
  const { Widget } = await models("iterable");
  const widget = new Widget({ metadata, spec: { size: 1, tags: new Set(["a"]) } });
  widget.validate();
  assert.equal(widget.toJSON().spec.tags, ["a"]);
});

test("validate: false leaves no validation code", async () => {
  const { Widget } = await models("plain");
  assert.equal(new Widget({ metadata }).toJSON(), { ...typeMeta, metadata });
  assert.equal(
    Object.keys(readTree(join(generated(), "plain"))).filter((path) => /validation|_schemas/.test(path)),
    [],
  );
});

test("a kind imported from an index brings no other kind into a bundle", () => {
  const text = bundle(generated(), `export { Gadget } from "./out/example.com/v1/index.js";`, {
    minify: true,
    external: ["re2js"],
  });
  assert.match(text, '"Gadget"');
  assert.not.match(text, '"Widget"');
});

test.run();
