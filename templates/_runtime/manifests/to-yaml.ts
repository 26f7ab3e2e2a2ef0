import { stringify, type ScalarTag } from "yaml";
import { stringifyString } from "yaml/util";
import { isMap, isWholeManifest } from "./lists.js";
import { implicitTag, TAG } from "./scalars.js";

const FIRST_KEYS = ["apiVersion", "kind", "metadata"];

/** What another reader of YAML 1.1 or 1.2 may take for a number, a date, a default value or the end of a document. */
const LOOK_ALIKE = /^([-+]?(0[box][\da-f_]*|[\d._][-+\d._:etz ]*)$|=$|---|\.\.\.)/i;
/** What YAML cannot hold unescaped, and what only 1.1 takes for the end of a line. */
const NEEDS_ESCAPE = /[^\t\n -~\xa0-\u2027\u202a-\ufefe\uff00-\ufffd]/g;
const LONE_SURROGATE = /\p{Surrogate}/u;

/**
 * Models or plain objects as a stream of YAML, which kubectl and any reader of YAML 1.1 or 1.2 read back unchanged.
 *
 * @throws {TypeError} For what JSON would lose, such as `NaN` or a `Map`, and for manifests that are members of an object.
 */
export function toYaml(objects: Iterable<object> | object): string {
  const options = { schema: "failsafe", customTags: () => ["map" as const, "seq" as const, SCALARS], lineWidth: 0 };
  const documents = Array.from(isIterable(objects) ? objects : [objects], (object) => {
    // Going through JSON calls each `toJSON`, and leaves no shared object that would get an anchor.
    const json: unknown = JSON.parse(JSON.stringify(object, asJson) ?? "null");
    if (!isMap(json)) throw new TypeError("toYaml takes an object, or a list of objects");
    if (!("kind" in json) && Object.values(json).flat().some(isWholeManifest))
      throw new TypeError(
        "toYaml was given a map of manifests, which is no manifest. Give it a list, as in toYaml([a, b])",
      );
    const keys = [...FIRST_KEYS.filter((key) => key in json), ...Object.keys(json)];
    return stringify(new Map(keys.map((key) => [key, json[key]])), options);
  });
  return documents.join("---\n");
}

function isIterable(value: object): value is Iterable<unknown> {
  return Symbol.iterator in value && !(value instanceof Map);
}

function asJson(key: string, value: unknown): unknown {
  const refuse = (what: string): never => {
    throw new TypeError(`toYaml cannot write ${what}${key && `, at the key ${JSON.stringify(key)}`}`);
  };
  if (typeof value === "number" && !Number.isFinite(value)) refuse(String(value));
  if (value instanceof Map || value instanceof Promise) refuse(`a ${value.constructor.name}`);
  if (LONE_SURROGATE.test(key) || (typeof value === "string" && LONE_SURROGATE.test(value)))
    refuse("half of a surrogate pair");
  return typeof value === "object" && value !== null && !Array.isArray(value) && isIterable(value) ? [...value] : value;
}

const SCALARS: ScalarTag = {
  tag: `${TAG}str`,
  default: true,
  identify: (value) => typeof value !== "object" || value === null,
  resolve: (text) => text,
  stringify(node, context, ...callbacks) {
    const { value } = node;
    // YAML 1.1 has no float without a point.
    if (typeof value !== "string") return String(value).replace(/^(-?\d)e/, "$1.0e");
    if (needsQuotes(value, context.implicitKey ?? false)) return JSON.stringify(value).replace(NEEDS_ESCAPE, escape);
    return stringifyString(node, context, ...callbacks);
  },
};

/** The library adds the quotes that YAML's syntax asks for. These are for what a reader would make of the text. */
function needsQuotes(text: string, isKey: boolean): boolean {
  if (text.search(NEEDS_ESCAPE) !== -1) return true;
  // kubectl takes a tab at the start of a block for indentation.
  if (text.includes("\n")) return isKey || !/^\n* *\S/.test(text);
  return text.includes("\t") || implicitTag(text) !== undefined || LOOK_ALIKE.test(text);
}

function escape(char: string): string {
  return `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
