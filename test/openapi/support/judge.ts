import Ajv from "ajv";
import Ajv2020 from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { isObject } from "./values.js";

const ONE =
  "additionalProperties contains else if items not propertyNames then unevaluatedItems unevaluatedProperties".split(
    " ",
  );
const LIST = ["allOf", "anyOf", "oneOf", "prefixItems"];
const MAP = ["dependentSchemas", "patternProperties", "properties"];
const OF_OBJECTS = ["properties", "additionalProperties", "required"];
const AS_WRITTEN =
  /^(type|enum|const|format|pattern|multipleOf|uniqueItems|dependentRequired|m(in|ax)(imum|Length|Items|Properties|Contains))$/;
const FORMATS =
  "byte date date-time duration email hostname int32 int64 ipv4 ipv6 json-pointer regex relative-json-pointer time uri uri-reference uri-template uuid";

const keysOf = (ref) =>
  ref
    .split("/")
    .slice(1)
    .map((key) => decodeURIComponent(key).replaceAll("~1", "/").replaceAll("~0", "~"));

const isModern = ({ openapi = "" }) => /^3\.[1-9]/.test(openapi);

export const schemasOf = (document) => document.components?.schemas ?? document.definitions ?? {};

export const refTo = (document, name) =>
  `#/${document.swagger ? "definitions" : "components/schemas"}/${encodeURIComponent(name.replaceAll("~", "~0").replaceAll("/", "~1"))}`;

/**
 * A document's schemas as JSON Schema 2020-12, by the choices of docs/openapi-validation.md. It shares no code with the
 * generator's reader. `refer` gives the schema that stands for one of the document's references.
 */
function translator(document, impliesType) {
  const at = (ref) => keysOf(ref).reduce((value, key) => value?.[key], document);
  const names = new Map(Object.entries(schemasOf(document)).map(([name, schema]) => [schema, name]));
  const ids = new Map();
  const schemas = new Map();

  /** With `asBase`, a parent is not the choice of its heirs. */
  function refer(schema, asBase = false) {
    const known = ids.get(schema) ?? ids.set(schema, { index: ids.size }).get(schema);
    const id = `s${known.index}${asBase && schema?.discriminator ? "base" : ""}`;
    if (!schemas.has(id)) schemas.set(id, () => translate(schema, asBase));
    return { $ref: id };
  }

  function partsOf(schema, found = new Set()) {
    if (!isObject(schema) || found.has(schema)) return found;
    found.add(schema);
    for (const part of [schema.$ref && at(schema.$ref), ...(schema.allOf ?? [])]) partsOf(part, found);
    return found;
  }

  const declarations = (schema, key) => [...partsOf(schema)].flatMap((part) => [...partsOf(part.properties?.[key])]);

  const propertyOf = ({ discriminator }) => discriminator.propertyName ?? discriminator;
  const targetOf = (name) => schemasOf(document)[name] ?? at(name);
  const resolved = (member) => (member.$ref ? at(member.$ref) : member);
  const isHeir = (schema, parent) => schema !== parent && partsOf(schema).has(parent);

  /** The tags that a mapping or its name gives an alternative, as far as its own `enum` allows them. */
  function tagsOf(member, parent) {
    const { mapping = {} } = parent.discriminator;
    const mapped = Object.keys(mapping).filter((tag) => targetOf(mapping[tag]) === member);
    const name = member["x-discriminator-value"] ?? member["x-ms-discriminator-value"] ?? names.get(member);
    const allows = (tag) => (own) => (own.enum ?? [own.const ?? tag]).includes(tag);
    const tags = mapped.length > 0 ? mapped : name === undefined ? [] : [name];
    return tags.filter((tag) => declarations(member, propertyOf(parent)).every(allows(tag)));
  }

  function alternativesOf(parent) {
    const listed = parent.oneOf ?? parent.anyOf;
    if (listed) return listed.map(resolved);
    const mapped = Object.values(parent.discriminator.mapping ?? {}).map(targetOf);
    const isImplied = (heir) =>
      isHeir(heir, parent) && !mapped.some((other) => partsOf(heir).has(other) && other !== parent);
    const implied = [...names.keys()].filter((heir) => isImplied(heir) && tagsOf(heir, parent).length > 0);
    return [
      ...new Set([
        ...mapped,
        ...implied,
        ...(mapped.length === 0 && implied.length > 0 && tagsOf(parent, parent).length > 0 ? [parent] : []),
      ]),
    ];
  }

  function demanding(tags, parent) {
    const key = propertyOf(parent);
    return tags.length === 0 ? {} : { required: [key], properties: { [key]: { enum: tags } } };
  }

  /** An heir has its own tag, or that of one of its own heirs. */
  function inheritedTags(heir) {
    return [...partsOf(heir)]
      .filter((parent) => parent.discriminator && parent !== heir)
      .map((parent) => {
        const own = alternativesOf(parent).filter((member) => partsOf(member).has(heir));
        return demanding(
          own.flatMap((member) => tagsOf(member, parent)),
          parent,
        );
      });
  }

  function translate(schema, asBase = false, whole = schema) {
    if (!isObject(schema)) return schema !== false;
    const result = schema.$ref && !isModern(document) ? {} : ownKeywords(schema, whole);
    const parts = result.allOf ?? [];
    if (schema.$ref) parts.push(refer(at(schema.$ref), whole !== schema && inherits(whole, at(schema.$ref))));
    if (schema.allOf && names.has(schema)) parts.push(...inheritedTags(schema));
    if (parts.length > 0) result.allOf = parts;
    if (schema.discriminator) {
      const members = alternativesOf(schema).map((member) => ({
        allOf: [refer(member, member === schema), demanding(tagsOf(member, schema), schema)],
      }));
      delete result.anyOf;
      delete result.oneOf;
      if (members.length > 0 && !asBase) result[schema.oneOf ? "oneOf" : "anyOf"] = members;
    }
    if (impliesType && "items" in schema) result.type ??= "array";
    if (impliesType && OF_OBJECTS.some((keyword) => keyword in schema)) result.type ??= "object";
    return schema.nullable === true || schema["x-nullable"] === true ? { anyOf: [result, { type: "null" }] } : result;
  }

  /** A mere wrapper around a reference, as for its description, inherits nothing. */
  function inherits(heir, parent) {
    return !!parent?.discriminator && alternativesOf(parent).some((member) => partsOf(member).has(heir));
  }

  function ownKeywords(schema, whole) {
    const result = {};
    for (const [keyword, value] of Object.entries(schema)) {
      if (AS_WRITTEN.test(keyword)) result[keyword] = value;
      if (ONE.includes(keyword)) result[keyword] = translate(value);
      if (LIST.includes(keyword))
        result[keyword] = value.map((part) => translate(part, false, keyword === "allOf" ? whole : part));
      if (MAP.includes(keyword)) {
        result[keyword] = Object.fromEntries(Object.entries(value).map(([key, part]) => [key, translate(part)]));
      }
    }
    for (const [exclusive, bound] of [
      ["exclusiveMinimum", "minimum"],
      ["exclusiveMaximum", "maximum"],
    ]) {
      if (typeof schema[exclusive] === "number") result[exclusive] = schema[exclusive];
      if (schema[exclusive] === true) result[exclusive] = schema[bound];
    }
    if (result.format === "base64") result.format = "byte";
    // OpenAPI 3.0 has no other way to list null among alternatives.
    for (const keyword of ["anyOf", "oneOf"]) {
      result[keyword] &&= result[keyword].map((part, index) =>
        JSON.stringify(schema[keyword][index]) === '{"nullable":true}' ? { type: "null" } : part,
      );
    }
    if (result.type === "file") delete result.type;
    if (Array.isArray(schema.required)) {
      result.required = schema.required.filter((key) => !declarations(whole, key).some(({ writeOnly }) => writeOnly));
    }
    return result;
  }

  return { refer: (ref) => refer(at(ref)), schemas };
}

/** A pattern that the flag `u` refuses is read without it. */
function regExp(source, flags) {
  try {
    return new RegExp(source, flags);
  } catch {
    return new RegExp(source);
  }
}

/** Ajv for a document: `schemaOf(name)` is JSON Schema to draw from, through `resolve`, and `compile(name)` judges. With `impliesType`, a schema with `properties` or `items` takes no other type. */
export function judgeOf(document, { impliesType = false } = {}) {
  const { refer, schemas } = translator(document, impliesType);
  // The class for 2020-12 keeps track of what was evaluated, which older documents need not pay for.
  const ajv = new (isModern(document) ? Ajv2020 : Ajv)({
    strict: false,
    logger: false,
    validateSchema: false,
    multipleOfPrecision: 9,
    code: { regExp },
  });
  addFormats(ajv, FORMATS.split(" "));
  for (const format of ["int8", "int16", "uint8", "uint16", "uint32", "uint64"]) {
    const count = 2 ** Number(format.replace(/\D+/, ""));
    const lowest = format.startsWith("u") ? 0 : -count / 2;
    ajv.addFormat(format, {
      type: "number",
      validate: (n) => Number.isInteger(n) && n >= lowest && n < lowest + count,
    });
  }
  const schemaOf = (name) => refer(refTo(document, name));
  Object.keys(schemasOf(document)).forEach(schemaOf);
  // The loop sees the references that translating finds.
  const translated = new Map();
  for (const [id, translate] of schemas) translated.set(id, translate());
  for (const [id, schema] of translated) ajv.addSchema(schema, id);
  return { schemaOf, resolve: (id) => translated.get(id), compile: (name) => ajv.getSchema(schemaOf(name).$ref) };
}
