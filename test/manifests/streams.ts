import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { readParts } from "../../generator/manifests/documents.js";
import { unwrapLists } from "../../templates/_runtime/manifests/lists.js";
import { tempDir, writeFiles } from "../support/project.js";

/** An object whose `v` is on line 4. `NAME` lets many streams go through one run of kubectl. */
export const probe = (v) => `apiVersion: example.com/v1\nkind: Probe\nmetadata: {name: NAME}\nv: ${v}\n`;
const [A, B] = [probe("a"), probe("b")];
const JSON_A = '{"apiVersion": "example.com/v1", "kind": "Probe", "metadata": {"name": "NAME"}, "v": "a"}';

/** Streams that kubectl refuses or loses a part of, with the line of the cause. */
export const REFUSED_STREAMS = [
  [probe("[http://a/b?c=d]"), 4],
  [probe("{url: a?}"), 4],
  [probe("[::1]"), 4],
  [probe("{a: b, [c]}"), 4],
  [probe("{a: :b}"), 4],
  [probe("a\n\t\nw: b"), 5],
  [probe('"a"\n  \t\nw: b'), 5],
  [probe("\n\t# note\n  a: b"), 5],
  [probe("\n-\ta"), 5],
  [probe("\n  a: [b,\n   c\n \t]"), 7],
  [probe("|\n  \ta"), 5],
  [probe("|\n  a\n\t\n  b"), 6],
  [probe("&a.b 1"), 4],
  [probe('"\\ud83d\\ude00"'), 4],
  [probe('"a\\/b"'), 4],
  [probe("a # \x1b[0m"), 4],
  [probe('"\x7f"'), 4],
  [probe("a\u2028b"), 4],
  [probe("|\n  a\u2028b"), 5],
  [probe(`\n  ${"k".repeat(1025)}: a`), 5],
  [`%YAML 1.1\n---\n${A}`, 1],
  [`${A}--- !!map\n${B}`, 5],
  [`${A}--- ${JSON_A}\n`, 5],
  [`${A}----\n${B}`, 5],
  [`${A}...\n${B}`, 6],
  [`${A}\uFEFF---\n${B}`, 5],
  [`---\n\uFEFF${A}`, 2],
  [probe("[!a, b]"), 4],
  [probe("\n  ? a: b"), 5],
  [`${A}---\n${B}`.replaceAll("\n", "\r"), 5],
  [`// note\n${JSON_A}`, 1],
  [JSON_A.replace('"a"}', '"a"\n/* note */}'), 2],
];

/** Streams that look as doubtful and that kubectl reads, with the `v` of each object. */
export const READ_STREAMS = [
  [probe("http://a/b?c=d [e?]"), ["http://a/b?c=d [e?]"]],
  [probe("[\"a?\", 'b?', http://c:80/d, e::f] # g?"), [["a?", "b?", "http://c:80/d", "e::f"]]],
  [probe("[cat, -, Total:]"), [["cat", "-", "Total:"]]],
  [probe("a\n  [b?]"), ["a [b?]"]],
  [probe("\ta\tb\t# c\t"), ["a\tb"]],
  [probe("a\n \t\nw: b"), ["a"]],
  [probe('[\n \t"a",\tb]'), [["a", "b"]]],
  [probe("\n- k: |\n    [a?]\n    \tb\n  l: c"), [[{ k: "[a?]\n\tb\n", l: "c" }]]],
  [probe("|2\n  \ta"), ["\ta\n"]],
  [probe('"a\\\\/b \\U0001F600\u2028"'), ["a\\/b 😀\u2028"]],
  [probe("[&a-b_1 x, *a-b_1]"), [["x", "x"]]],
  [`${A}...\n# end\n---\t# next\n${B}...\n`, ["a", "b"]],
  [probe(String.raw`["it\'s \\'", a:, 'b\', "\'\'"]`), [["it's \\'", "a:", "b\\", "''"]]],
  [probe("!text"), [""]],
  [`\uFEFF${A}---\n\uFEFF${B}`.replaceAll("\n", "\r\n"), ["a", "b"]],
  [A.replaceAll("\n", "\r"), ["a"]],
  [JSON_A.replace('"a"}', '"// \\/ \\ud83d\\ude00"}'), ["// / 😀"]],
];

const BODIES = [
  "\n  a: b c\n  d:\n    - e\n    - f: g\n      h: 'i'\n  j: \"k\" # l",
  "[a, b c, {d: e, f: [g]}, \"h\", 'i']",
  "\n  a: [\n    b,\n    c\n    ]\n  d: {e: f,\n    g: h}",
  "\n- |\n  a\n\n  b\n- k: >-\n    c\n    d\n  l: e\n    f",
  "\n  a: &x {b: c}\n  d: *x\n  e:\n    <<: *x\n  f: !!str 1",
  `a\n---\n# note\n${probe('"b\n  c"')}`,
];
const EDITS = [
  ..."\t\t\t  \n\n??::--,#&*!|>%@`'\"\\[]{}./\r\x1b\x85\xa0\u2028\ufeff",
  "\n\t",
  "\n  \t",
  ": ",
  "- ",
  " #",
];

/** Ordinary objects with a few characters put in or taken out, the same on every run. */
export function editedStreams(count) {
  const edit = fc.tuple(fc.nat(), fc.constantFrom(...EDITS, "", "\n...\n", "\n---"), fc.nat(1));
  const edits = fc.tuple(fc.constantFrom(...BODIES), fc.array(edit, { minLength: 1, maxLength: 2 }));
  const apply = (body, [place, text, removed]) => {
    const free = [...body.matchAll(/apiVersion[^]*?\nv: |[^]|$/g)].filter(([match]) => match.length < 2);
    const { index } = free[place % free.length];
    return body.slice(0, index) + text + body.slice(index + removed);
  };
  const options = { seed: Number(process.env.SEED ?? 1), numRuns: count, unbiased: true };
  return fc.sample(edits, options).map(([body, changes]) => probe(changes.reduce(apply, body)));
}

const withoutHead = ({ apiVersion: _apiVersion, kind: _kind, metadata: _metadata, ...rest }) => rest;

/** What the real kubectl makes of each stream: its objects, or `undefined` if it reports an error. It asks no server. */
export function readByKubectl(streams) {
  const files = streams.map((text, index) => [`s${index}.yaml`, text.replaceAll("NAME", `s${index}`)]);
  const args = ["annotate", "--local", "-f", ".", "none-", "-o", "jsonpath={@}{'\\n'}"];
  const cwd = writeFiles(tempDir(), Object.fromEntries(files));
  const { stdout, stderr, error } = spawnSync("kubectl", args, { cwd, encoding: "utf8", maxBuffer: 2 ** 28 });
  if (error) throw error;
  const results = streams.map(() => []);
  for (const object of stdout
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line)))
    results[object.metadata.name.slice(1)].push(withoutHead(object));
  for (const [, index] of stderr.matchAll(/\bs(\d+)\.yaml/g)) results[index] = undefined;
  return results;
}

const ifWhole = (objects) =>
  objects.every((object) => object?.kind === "Probe" && object.apiVersion) ? objects.map(withoutHead) : undefined;

/** The same for the command's reader. */
export async function readByCommand(text) {
  const parts = await readParts(text, "in.yaml").catch(() => [{ error: true }]);
  if (parts.some(({ error }) => error)) return undefined;
  const documents = parts.flatMap((part) => part.documents).filter((json) => json !== null);
  return ifWhole(documents.flatMap((json) => unwrapLists(json)).map(({ value }) => value));
}

export function readByOutput(parseManifests, text) {
  try {
    return ifWhole(parseManifests(text));
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}
