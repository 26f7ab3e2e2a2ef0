import { mkdirSync, symlinkSync } from "node:fs";
import { basename } from "node:path";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { stringify } from "yaml";
import { sha256 } from "../../generator/support/digest.js";
import { codes, crd, errorsOf, workspace } from "../cli/support.js";
import { mustCodegen } from "../support/project.js";

const test = suite("files, folders and globs");
const yaml = stringify(crd());
const json = JSON.stringify(crd(), null, 2);

async function outputOf(files, target) {
  const space = workspace(files);
  await space.run(target);
  return space.tree();
}

const clean = await outputOf({ "in/widget.json": json });

test("a file gives the same output however it was saved", async () => {
  assert.match(clean["example.com/v1/Widget.ts"], "Größe.");
  const saves = {
    "utf-8 with a mark": (text) => `\uFEFF${text}`,
    crlf: (text) => text.replaceAll("\n", "\r\n"),
    powershell: (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le"),
    "utf-16be": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
    "comment and marker": (text) => `# Copyright\n---\n${text}\n---\n`,
  };
  for (const [how, save] of Object.entries(saves)) {
    assert.equal(await outputOf({ "in/mes schémas/WIDGET.YML": save(yaml) }), clean, how);
    assert.equal(
      await outputOf({ "in/Widget [1] (copy).JSON": save(json) }, { input: "in/Widget [1] (copy).JSON" }),
      clean,
      how,
    );
  }
});

test("a folder, a glob, overlapping inputs and standard input agree", async () => {
  const files = { "in/a/widget.yaml": yaml, "in/a/README.md": "# {", "in/kustomization.yaml": "resources: []" };
  for (const input of ["in", "in/*/*", "in/**/*.yaml", "in/a/*.YAML", ["in", "in/a/widget.yaml"]]) {
    assert.equal(await outputOf(files, { input }), clean, String(input));
  }
  const space = workspace({});
  mustCodegen(space.dir, ["-", "--out", "out"], { input: yaml });
  assert.equal(space.tree(), clean);
});

test("other files in a folder are passed over, and one that does not parse is named", async () => {
  const space = workspace({
    "in/widget.yaml": yaml,
    "in/empty.yaml": "",
    "in/logo.png": Buffer.from([0x89, 0, 0xff]),
    "in/._widget.yaml": Buffer.from([0, 5, 22, 7]),
    "in/widget.yaml.bak": stringify(crd("Old")),
    "in/node_modules/other/crd.json": crd("Other"),
    "in/tsconfig.json": '{ "strict": true, }',
    "in/templates/service.yaml": "kind: Service\nname: {{ .Release.Name }}\n",
  });
  symlinkSync(space.at("in"), space.at("in/loop"));
  const { warnings } = await space.run();
  assert.equal(space.tree(), clean);
  assert.equal(codes(warnings), ["helm-template", "bad-json", "empty-file"]);
});

test("what a failed download leaves of a schema in a folder is named", async () => {
  const cut = stringify(crd("Gadget")).replace(/(openAPIV3Schema:\n)[^]*/, "$1          description: A gad");
  for (const [left, code] of [
    ["404: Not Found", "remnant-file"],
    ['{ "message": "API rate limit exceeded", "documentation_url": "" }', "remnant-file"],
    ["apiVersion: apiextensions.k8s.io/v1\n", "remnant-file"],
    [cut, "no-schema"],
  ]) {
    const { warnings } = await workspace({ "in/widget.yaml": yaml, "in/gadget.yaml": left }).run();
    assert.equal(codes(warnings), [code], left);
  }
});

test("a broken schema in a folder is never skipped", async () => {
  const broken = {
    "cut.json": json.slice(0, 60),
    "swagger.json": '{ "definitions": { "io.k8s',
    "juju.json": '[{ "Name": "Client", "Ver',
    "indent.yaml": yaml.replace("\nkind", "\n  - kind"),
    "chart.yaml": `{{- if .Values.crds }}\n${yaml}{{- end }}\n`,
    "no-mark.yaml": Buffer.from(yaml, "utf16le"),
  };
  for (const [name, text] of Object.entries(broken)) {
    const errors = await errorsOf(workspace({ "in/gadget.json": crd("Gadget"), [`in/${name}`]: text }).run());
    assert.equal(
      errors.map(({ at }) => basename(at.file)),
      [name],
    );
  }
  const space = workspace();
  symlinkSync("gone.yaml", space.at("in/link.yaml"));
  for (const input of ["in", "in/*"]) assert.equal(codes(await errorsOf(space.run({ input }))), ["unreadable-input"]);
  await space.run({ input: "in/*.json" });
});

test("an input that yields no types is an error, even beside one that does", async () => {
  const space = workspace({ "in/widget.json": crd(), "other/values.yaml": "replicas: 1", "blank.yaml": "" });
  mkdirSync(space.at("bare"));
  const expected = {
    "missing.yaml": "unreadable-input",
    "in/*.yaml": "no-files",
    bare: "no-files",
    other: "no-types",
    "other/*.yaml": "no-types",
    "other/values.yaml": "not-a-schema",
    "blank.yaml": "not-a-schema",
  };
  for (const [input, code] of Object.entries(expected)) {
    for (const others of [[], ["in"]]) {
      const errors = await errorsOf(space.run({ input: [input, ...others] }));
      assert.equal(
        errors.map((error) => [error.code, error.at.file]),
        [[code, space.at(input)]],
      );
    }
  }
});

test("a pinned file must match, and a folder cannot be pinned", async () => {
  const space = workspace({ "in/widget.json": json });
  const pinned = (path, digest) => space.run({ input: { source: space.at(path), sha256: digest } });
  await pinned("in/widget.json", sha256(json).toUpperCase());
  const [mismatch] = await errorsOf(pinned("in/widget.json", sha256("other")));
  assert.match(mismatch.message, sha256(json));
  assert.equal(codes(await errorsOf(pinned("in", sha256(json)))), ["bad-pin"]);
});

test.run();
