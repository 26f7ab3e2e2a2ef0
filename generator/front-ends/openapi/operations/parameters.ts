import { fieldOf, LOCATIONS, objectOf, type Encoding, type HttpOperation, type Location } from "../../../graph/http.js";
import { isForm } from "../../../graph/media.js";
import type { Field, Type } from "../../../graph/type.js";
import { isObject } from "../../../support/json.js";
import { Cursor } from "../../json-schema/cursor.js";
import { collectionEncoding, fieldEncodings, soleContent, styleEncoding } from "./encodings.js";
import { holderName, type InlineTypes } from "./inline-types.js";
import type { Named } from "./names.js";
import { docsOf, proseOf, warn, type ApiDocument } from "./source.js";
import { capitalized, nameFrom } from "./words.js";

export interface Parameter {
  readonly name: string;
  readonly in: string;
  readonly cursor: Cursor;
  /** It, or the reference to it. */
  readonly written: Cursor;
}

const PLACES = [...LOCATIONS, "querystring", "body", "formData"];

/** The transport or a middleware sets these, so a caller may give them but never has to. */
const SET_ELSEWHERE = /^(?:accept|content-type|content-length|authorization|host)$/i;

/** Those of the path item, each replaced by the operation's own of the same name and place. */
export function findParameters({ items, cursor, document }: Named): { found: Parameter[]; dangling: Cursor[] } {
  const found = new Map<string, Parameter>();
  const dangling: Cursor[] = [];
  for (const written of [...items, cursor].flatMap((holder) => holder.objects("parameters") ?? [])) {
    const parameter = document.resolve(written);
    if (!parameter) {
      dangling.push(written);
      continue;
    }
    const name = proseOf(parameter, "name") ?? "";
    const place = proseOf(parameter, "in") ?? "";
    if (!PLACES.includes(place) || (!name && place !== "body")) {
      const hint = `Give it a "name", and an "in" from ${LOCATIONS.join(", ")}.`;
      warn(parameter, "unusable-parameter", "this parameter is left out, as it has no name or no known place", hint);
      continue;
    }
    const key = place === "body" ? place : `${place} ${place === "header" ? name.toLowerCase() : name}`;
    found.set(key, { name, in: place, cursor: parameter, written });
  }
  return { found: [...found.values()], dangling };
}

const PARAMETER_KEYS = ["name", "in", "required", "description", "deprecated", "collectionFormat", "allowEmptyValue"];

/** A Swagger 2 parameter is its own schema. */
export function swaggerType({ typeOf }: ApiDocument, { value, origin, report }: Cursor): Type {
  const keywords = Object.entries(value).filter(([key]) => !PARAMETER_KEYS.includes(key));
  return typeOf(new Cursor(Object.fromEntries(keywords), origin, report));
}

type Parts = Pick<HttpOperation, "encodings" | "queryString"> & { readonly fields: Field[] };

/** A field for each location that has parameters, and how they are written. */
export function readParameters(endpoint: Named, parameters: readonly Parameter[], types: InlineTypes): Parts {
  const fields: Field[] = [];
  const encodings: Partial<Record<Location, Record<string, Encoding>>> = {};
  let queryString: string | undefined;
  for (const location of LOCATIONS) {
    const whole = location === "query" ? parameters.find((parameter) => parameter.in === "querystring") : undefined;
    if (whole) {
      const [field] = readParameter(endpoint, whole, location, types);
      const [mediaType = "text/plain", media] = soleContent(endpoint.document, whole.cursor) ?? [];
      fields.push({ ...field, name: location });
      if (media && isForm(mediaType)) encodings.query = fieldEncodings(endpoint.document, media, mediaType);
      queryString = mediaType;
      continue;
    }
    const read = parameters
      .filter((parameter) => parameter.in === location)
      .map((parameter) => readParameter(endpoint, parameter, location, types));
    const declared = read.map(([field]) => field);
    const members = location === "path" && !endpoint.isWebhook ? fitToPath(endpoint, declared) : declared;
    if (members.length === 0) continue;
    const isRequired = members.some(({ required }) => required);
    fields.push(fieldOf(location, objectOf(members), endpoint.cursor.origin, isRequired));
    const unusual = read.filter(([, encoding]) => Object.keys(encoding).length > 0);
    if (unusual.length > 0) {
      encodings[location] = Object.fromEntries(unusual.map(([{ name }, encoding]) => [name, encoding]));
    }
  }
  return { fields, encodings, queryString };
}

function readParameter(
  { document, typeName, isWebhook }: Named,
  { name, cursor, written }: Parameter,
  location: Location,
  types: InlineTypes,
): [Field, Encoding] {
  const content = soleContent(document, cursor);
  const byPlace = typeName + capitalized(location) + (nameFrom(name) || "Value");
  const holder = { cursor, name: holderName(written, "Parameter", byPlace), use: String(isWebhook) };
  // Documents that were converted by hand mix the two ways to give a type.
  const isOwnSchema = !content && cursor.raw("schema") === undefined;
  const type = isOwnSchema ? swaggerType(document, cursor) : types.read(document, content?.[1] ?? cursor, holder);
  const encoding = content
    ? { contentType: content[0] }
    : isOwnSchema
      ? collectionEncoding(cursor)
      : styleEncoding(document, cursor, location);
  const required =
    location === "path" || (cursor.flag("required") === true && !(location === "header" && SET_ELSEWHERE.test(name)));

  const schema = isObject(cursor.raw("schema")) ? cursor.object("schema") : undefined;
  const docs = { ...(schema && docsOf(schema)), ...docsOf(cursor, written) };
  // A default would make it optional, and a path has no way to leave a value out.
  return [fieldOf(name, required ? { ...type, default: undefined } : type, cursor.origin, required, docs), encoding];
}

/** The path's own variables decide: one that is not declared is a string. */
function fitToPath({ path, cursor }: Named, declared: readonly Field[]): Field[] {
  const variables = new Set(Array.from(path.replace(/#.*/s, "").matchAll(/\{([^{}]+)\}/g), ([, name = ""]) => name));
  for (const { name, origin } of declared.filter((field) => !variables.has(field.name))) {
    const message = `the path parameter ${JSON.stringify(name)} is left out, since ${path} has no place for it`;
    const hint = "Spell it as the path does.";
    cursor.report({ severity: "warning", code: "unusable-parameter", message, hint, at: origin });
  }
  return [...variables].map(
    (name) => declared.find((field) => field.name === name) ?? fieldOf(name, { kind: "string" }, cursor.origin),
  );
}
