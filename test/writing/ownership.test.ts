import { cpSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { codes, crd, errorsOf, footprint, RECORD, workspace } from "../cli/support.js";

const test = suite("writing");
const WIDGET = "example.com/v1/Widget.ts";
const GADGET = "other.io/v1/Gadget.ts";

/** A workspace in which two groups have been generated. */
async function generated() {
  const space = workspace({ "in/widget.json": crd(), "in/gadget.json": crd("Gadget", "other.io") });
  await space.run();
  return { ...space, before: space.tree(), dropGadget: () => rmSync(space.at("in/gadget.json")) };
}

test("generate returns the files that it wrote, and the record lists them", async () => {
  const space = workspace();
  const { files, written } = await space.run();
  const { [RECORD]: record, ...tree } = space.tree();
  assert.equal(Object.fromEntries(files.map(({ path, text }) => [path, text])), tree);
  assert.equal(record.trim().split("\n").slice(1), written);
  assert.equal((await space.run()).files, files, "also when there is nothing to do");
});

test("an unchanged file is not touched, and a deleted or edited one is restored", async () => {
  const space = await generated();
  const others = () => footprint(space.at("out/meta"));
  const untouched = others();
  rmSync(space.at("out", GADGET));
  space.write({ [`out/${WIDGET}`]: `/* Our licence. */\n${space.before[WIDGET]}// An edit.` });
  assert.equal((await space.run()).written, [WIDGET, GADGET]);
  assert.equal(space.tree(), space.before);
  assert.equal(others(), untouched);
});

test("stale files and emptied folders go, and the user's files stay", async () => {
  const space = await generated();
  space.write({ "out/mine.ts": "1", "out/other.io/NOTES.md": "2", "out/copy.ts": space.before[GADGET] });
  mkdirSync(space.at("out/empty"));
  space.dropGadget();
  assert.ok((await space.run()).removed.includes(GADGET));
  assert.equal(readdirSync(space.at("out/other.io")), ["NOTES.md"]);
  for (const path of ["mine.ts", "copy.ts", "empty"]) assert.ok(existsSync(space.at("out", path)), path);
});

test("a stale file that the user has rewritten is kept", async () => {
  const space = await generated();
  space.write({ [`out/${GADGET}`]: "all mine" });
  space.dropGadget();
  assert.equal(codes((await space.run()).warnings), ["not-ours"]);
  assert.is(space.tree()[GADGET], "all mine");
});

test("anything of the user's in the way is an error, and nothing changes", async () => {
  for (const path of ["out/example.com/v1/index.ts", "out/example.com", `out/${WIDGET}/inside.ts`, "out"]) {
    const space = workspace({ "in/widget.json": crd(), [path]: "mine" });
    const before = footprint(space.dir);
    const errors = await errorsOf(space.run());
    assert.equal(
      errors.map(({ code, at }) => [code, at.file]),
      [["in-the-way", space.at(path.replace("/inside.ts", ""))]],
    );
    assert.equal(footprint(space.dir), before);
  }
});

test("a file without our banner is the user's, although the record lists it", async () => {
  const space = await generated();
  const [banner] = space.before[WIDGET].split("\n");
  for (const mine of ["all mine", `export const theirs = "${banner}";`]) {
    space.write({ [`out/${WIDGET}`]: mine });
    const errors = await errorsOf(space.run());
    assert.equal(
      errors.map(({ code, at }) => [code, at.file]),
      [["in-the-way", space.at("out", WIDGET)]],
    );
    assert.is(space.tree()[WIDGET], mine);
  }
  space.write({ [`out/${WIDGET}`]: "" });
  assert.equal((await space.run()).written, [WIDGET], "an empty file has nothing to lose");
});

test("a fresh clone with CRLF is up to date, and is still ours", async () => {
  const { before, at } = await generated();
  const clone = workspace(
    Object.fromEntries(Object.entries(before).map(([path, text]) => [`out/${path}`, text.replaceAll("\n", "\r\n")])),
  );
  cpSync(at("in"), clone.at("in"), { recursive: true });
  const checkedOut = footprint(clone.at("out"));
  await clone.run({ check: true });
  await clone.run();
  assert.equal(footprint(clone.at("out")), checkedOut);
  rmSync(clone.at("in/gadget.json"));
  await clone.run();
  assert.not(existsSync(clone.at("out/other.io")));
});

test("nothing is written or removed through a symbolic link inside the folder", async () => {
  for (const path of ["other.io", GADGET, RECORD]) {
    const space = await generated();
    mkdirSync(space.at("elsewhere"));
    renameSync(space.at("out", path), space.at("elsewhere/moved"));
    symlinkSync(space.at("elsewhere/moved"), space.at("out", path));
    const outside = footprint(space.at("elsewhere"));
    assert.match((await errorsOf(space.run()))[0].message, "a symbolic link is in the way");
    space.dropGadget();
    await (path === RECORD ? errorsOf(space.run()) : space.run());
    assert.equal(footprint(space.at("elsewhere")), outside);
  }
});

test("the output folder may itself be a link, or lie inside an input folder", async () => {
  const space = workspace();
  mkdirSync(space.at("in/generated"));
  symlinkSync(space.at("in/generated"), space.at("out"));
  await space.run();
  assert.ok(space.tree("in/generated")[WIDGET]);
  const { written, warnings } = await space.run({ out: "in/generated", check: true });
  assert.equal([written, warnings], [[], []]);
});

test("no name in a schema leads out of the folder", async () => {
  const names = ["..", "../..", "/tmp", "a/../../b", "..\\..", "C:", ".git", RECORD, "a\nb"];
  const crds = names.map((name, index) => {
    const definition = crd(`../Kind${index}`, name);
    definition.spec.versions[0].name = name;
    return [`in/${index}.json`, definition];
  });
  const space = workspace(Object.fromEntries(crds));
  const { files } = await space.run({ out: "a/b/out" });
  assert.equal(
    Object.keys(space.tree("a")).sort(),
    [RECORD, ...files.map(({ path }) => path)].map((path) => `b/out/${path}`).sort(),
  );
  assert.equal(readdirSync(space.dir), ["a", "in"]);
});

test("a record cannot make us remove a file outside the folder, or one of the user's", async () => {
  const space = await generated();
  const lines = ["../victim.ts", "meta/../../victim.ts", space.at("victim.ts"), "..\\victim.ts", "mine.ts"];
  space.write({
    "victim.ts": space.before[WIDGET],
    "out/mine.ts": "1",
    [`out/${RECORD}`]: space.before[RECORD] + lines.join("\n"),
  });
  assert.equal(codes((await space.run()).warnings), [...Array(4).fill("bad-record"), "not-ours"]);
  assert.ok(existsSync(space.at("victim.ts")));
  assert.equal(space.tree(), { ...space.before, "mine.ts": "1" });
});

test("a record with a merge conflict counts for both sides", async () => {
  const space = await generated();
  const conflicted = space.before[RECORD].replace(
    `${GADGET}\n`,
    `<<<<<<< HEAD\n${GADGET}\n=======\nold/Old.ts\n>>>>>>> theirs\n`,
  );
  space.write({ [`out/${RECORD}`]: conflicted, "out/old/Old.ts": space.before[GADGET] });
  assert.equal((await space.run()).warnings, []);
  assert.equal(space.tree(), space.before);
});

test("without its record, a file is known by its banner, and a stray one is named but kept", async () => {
  const space = await generated();
  await space.run({ out: "out/nested" });
  rmSync(space.at("out", RECORD));
  space.dropGadget();
  space.write({ "in/widget.json": crd("Widget", "example.com", { colour: { type: "string" } }) });
  const { files, warnings } = await space.run();
  assert.match(space.tree()[WIDGET], "colour");
  const strays = Object.keys(space.before).filter(
    (path) => path !== RECORD && !files.some((file) => file.path === path),
  );
  assert.equal(
    warnings.map(({ at }) => at.file).sort(),
    strays.map((path) => space.at("out", path)),
  );
  assert.ok(space.tree()[GADGET]);
});

test("an empty, cut or garbled record is named, and no stale file stays unnamed", async () => {
  const { before } = await generated();
  const record = before[RECORD];
  const damaged = {
    empty: "",
    "header only": record.slice(0, record.indexOf("\n") + 1),
    "cut in a line": record.slice(0, record.lastIndexOf(GADGET) + 4),
    "cut between lines": record.slice(0, record.lastIndexOf(WIDGET)),
    zeros: "\0".repeat(record.length),
    "saved as UTF-16": Buffer.from(`\uFEFF${record}`, "utf16le"),
    "one line garbled": record.replace(`\n${GADGET}`, "\nother.i\u0001\u0002"),
  };
  for (const [how, content] of Object.entries(damaged)) {
    const space = workspace({
      ...Object.fromEntries(Object.entries(before).map(([path, text]) => [`out/${path}`, text])),
      [`out/${RECORD}`]: content,
      "in/widget.json": crd(),
    });
    await errorsOf(space.run({ check: true }));
    const { files, warnings } = await space.run();
    const stale = Object.keys(space.tree()).filter((path) => !files.some((file) => file.path === path));
    assert.ok(stale.includes(GADGET), how);
    assert.equal(
      warnings.map(({ at }) => at.file).sort(),
      stale.map((path) => space.at("out", path)),
      how,
    );
    assert.equal(warnings[0].code, "bad-record", how);
  }
});

test("a record from a later release is refused", async () => {
  const space = await generated();
  space.write({ [`out/${RECORD}`]: space.before[RECORD].replace("format 1", "format 2") });
  assert.equal(codes(await errorsOf(space.run())), ["newer-record"]);
});

test("a rename that changes only case leaves just the new name", async () => {
  const space = workspace({ "in/a.json": crd("DnsZone") });
  await space.run();
  space.write({ "in/a.json": crd("DNSZone") });
  await space.run();
  assert.equal(
    readdirSync(space.at("out/example.com/v1")).filter((name) => /zone/i.test(name)),
    ["DNSZone.ts"],
  );
});

test("a run that fails on its input changes nothing", async () => {
  const space = await generated();
  const before = footprint(space.at("out"));
  space.write({ "in/widget.json": crd("Renamed"), "in/gadget.json": '{ "kind": "CustomResourceDefinition", ' });
  await errorsOf(space.run());
  assert.equal(footprint(space.at("out")), before);
});

test.run();
