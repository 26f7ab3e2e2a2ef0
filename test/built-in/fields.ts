import { writeFileSync } from "node:fs";
import { KINDS } from "../../generator/validation/built-in.js";
import { readJsonLines } from "../support/shared.js";

const RECORDING = new URL("fields.jsonl", import.meta.url);

export const apiVersionOf = (group, version) => (group ? `${group}/${version}` : version);

/** A field's type: a struct's name, `[]` or `{}` before that of the items, or nothing for a single value. */
function typeOf(schema, definitions, reach) {
  if (schema.items) return `[]${typeOf(schema.items, definitions, reach)}`;
  if (schema.additionalProperties) return `{}${typeOf(schema.additionalProperties, definitions, reach)}`;
  const name = schema.$ref?.split("/").pop();
  return definitions[name]?.properties ? reach(name) : "";
}

/** Writes a line for each struct of the listed kinds: its name, its fields' types, and those that are required or enums. */
export async function recordFields(server) {
  const { definitions } = (await server.get("/openapi/v2")).body;
  const structs = new Map();
  function reach(name, short = name.split(".").slice(-3).join(".")) {
    if (structs.has(short)) return short;
    const { properties, required = [] } = definitions[name];
    const limited = Object.keys(properties).filter(
      (key) => required.includes(key) || (properties[key].items ?? properties[key]).enum,
    );
    structs.set(short, undefined);
    const types = Object.entries(properties).map(([key, schema]) => [key, typeOf(schema, definitions, reach)]);
    structs.set(short, [short, Object.fromEntries(types), limited]);
    return short;
  }
  for (const [name, definition] of Object.entries(definitions)) {
    for (const { group, version, kind } of definition["x-kubernetes-group-version-kind"] ?? []) {
      if (KINDS.some((row) => row[0] === group && row[1].includes(version) && row[2] === kind))
        reach(name, `${apiVersionOf(group, version)} ${kind}`);
    }
  }
  writeFileSync(RECORDING, [...structs.values()].map((line) => `${JSON.stringify(line)}\n`).join(""));
}

/** The recorded structs by name. A kind's name is `apiVersion kind`. */
export const readStructs = () =>
  new Map(readJsonLines(RECORDING).map(([name, fields, limited]) => [name, { fields, limited }]));
