// Puts every case to the server of KUBECONFIG, and writes that release's column of answers.txt.
// Run it for each release, with that release's kube-apiserver first on the PATH:
//
//   test/support/with-apiserver node --import tsx test/releases/record.ts
import { writeFileSync } from "node:fs";
import { connect } from "../built-in/server.js";
import { askServer } from "./ask.js";
import { allCases, assumed, readMarks, RECORDING, RELEASES, without } from "./cases.js";

const { info, definitions } = (await connect("default").get("/openapi/v2")).body;
const column = RELEASES.indexOf(Number(info.version.split(".")[1]));
if (column < 0) throw new Error(`add ${info.version} to RELEASES, and a dot for it to each line of answers.txt`);

const resolved = (schema) => (schema?.$ref ? definitions[schema.$ref.split("/").pop()] : schema);
const answers = new Map();

/** The object without the fields that the release lacks, for which the server would refuse every edit of it. */
function pruned(object) {
  const isKind = ({ group, version, kind }) =>
    kind === object.kind && [group, version].filter(Boolean).join("/") === object.apiVersion;
  const root = Object.values(definitions).find((schema) => schema["x-kubernetes-group-version-kind"]?.some(isKind));
  return without((place) => {
    let schema = root;
    for (const key of place.split(".").slice(1)) {
      if (!schema?.properties) return false;
      if (!(key in schema.properties)) return answers.set(`field ${place}`, "x");
      schema = resolved(schema.properties[key].items ?? schema.properties[key]);
    }
    return false;
  }, object);
}

const cases = allCases();
const sent = cases.map(({ id, object, old }) => ({ id, object: pruned(object), old: old && pruned(old) }));
const given = new Map(
  (await askServer(sent)).map(({ id, accepted, warnings }) => {
    // A warning starts with its place. That of a deprecated version has none, and is no rule of the kind.
    const places = new Set(
      warnings
        ?.filter((warning) => !/^\S+ \w+ is deprecated in /.test(warning))
        .map((warning) => warning.split(": ")[0]),
    );
    return [id, accepted ? String(Math.min(places.size, 9)) : "x"];
  }),
);
for (const found of cases) {
  const mark = given.get(found.id) ?? "?";
  answers.set(found.id, mark === assumed(found, (id) => given.get(id)) ? "." : mark);
}

const marks = readMarks();
const ids = new Set([...answers.keys(), ...[...marks.keys()].filter((id) => id.startsWith("field "))]);
const lines = [...ids].sort().map((id) => {
  const row = marks.get(id) ?? RELEASES.map(() => ".");
  row[column] = answers.get(id) ?? ".";
  return row.every((mark) => mark === ".") ? "" : `${row.join("")} ${id}\n`;
});
writeFileSync(RECORDING, lines.join(""));
