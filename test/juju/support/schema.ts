import { mustCodegen, project } from "../../support/project.js";
import { shared } from "../../support/shared.js";

export const RELEASES = ["2.9.43", "3.3", "3.6.14", "4.0.12"];
export const corpus = (release) => shared("corpus", "juju", `juju-${release}.json`);

const mapEntries = (object, change) => Object.fromEntries(Object.entries(object).map(change));

/** A type as Juju's reflection writes it, from `string`, `time`, `any`, `Name`, `T[]` or `map T`. */
export function typeSchema(text) {
  if (text.startsWith("map ")) return { type: "object", patternProperties: { ".*": typeSchema(text.slice(4)) } };
  if (text.endsWith("[]")) return { type: "array", items: typeSchema(text.slice(0, -2)) };
  if (text === "time") return { type: "string", format: "date-time" };
  if (text === "any") return { type: "object", additionalProperties: true };
  return /^(string|integer|number|boolean)$/.test(text) ? { type: text } : { $ref: `#/definitions/${text}` };
}

function structSchema(fields) {
  const required = Object.keys(fields).filter((key) => !key.endsWith("?"));
  const properties = mapEntries(fields, ([key, type]) => [key.replace(/\?$/, ""), typeSchema(type)]);
  return { type: "object", properties, additionalProperties: false, required };
}

function methodSchema([params, result, description]) {
  const properties = { Params: params && typeSchema(params), Result: result && typeSchema(result) };
  return { type: "object", properties, description };
}

/** An entry of a schema file. A method is `[params, result, description]`, and a field that ends in `?` is optional. */
export function facade(Name, Version, methods = {}, definitions = {}, rest = {}) {
  const Schema = {
    type: "object",
    properties: mapEntries(methods, ([name, method]) => [name, methodSchema(method)]),
    definitions: mapEntries(definitions, ([name, fields]) => [name, structSchema(fields)]),
  };
  return { Name, Version, ...rest, Schema };
}

/** A project with the output for these facades in `juju/`. */
export function generated(facades, args = [], files = {}) {
  const dir = project({ "schema.json": facades, ...files });
  mustCodegen(dir, ["schema.json", "--out", "juju", ...args]);
  return dir;
}

/** Source for type tests: `same<A, B>(true)` compiles only if the two are one type. */
export const SAME = `
declare function same<A, B>(proof: (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false): void;
`;
