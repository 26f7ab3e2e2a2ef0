import { byteLength } from "../../../templates/_runtime/validation/text.js";
import { EMBEDDED, INT_OR_STRING } from "../keywords.js";
import type { Part } from "../part.js";
import { DYN, STRING, typeOf, type CelType } from "./types.js";

export const MAX_REQUEST_BYTES = 3 * 1024 * 1024;

/** What a request has room for, inside a pair of quotes or brackets. */
const ROOM = MAX_REQUEST_BYTES - 2;

type Scalar = readonly [type: string, minBytes: number, maxSize?: number];

/** By `type`, and for strings also by `format`. Sizes are those of the value's JSON. */
const SCALARS = new Map<string, Scalar>([
  ["boolean", ["bool", 4, 0]],
  ["integer", ["int", 1, 0]],
  ["number", ["double", 1, 0]],
  ["string", ["string", 2]],
  ["string byte", ["bytes", 2]],
  ["string date", ["timestamp", 12, 12]],
  ["string date-time", ["timestamp", 21, 32]],
  ["string duration", ["duration", 3, 32]],
]);

const TEXT = { type: "string" };

/** All that a rule sees of a resource's own fields, unless the schema declares at least as much. */
const RESOURCE = {
  apiVersion: TEXT,
  kind: TEXT,
  metadata: { type: "object", properties: { name: TEXT, generateName: TEXT } },
};
const RESOURCE_PATHS = [["apiVersion"], ["kind"], ["metadata", "name"], ["metadata", "generateName"]];

/** The keyword that limits the size of a schema's values. */
export function boundOf(schema: Part): string {
  return schema.has("items") ? "maxItems" : schema.has("additionalProperties") ? "maxProperties" : "maxLength";
}

/** A schema as a rule sees it: the type of its values, and how large they can be. */
export class Declared {
  readonly schema: Part;
  readonly type: CelType;
  /** The items of a list, or the values of a map. */
  readonly element: Declared | undefined;
  readonly #scalar: Scalar | undefined;
  readonly #fields = new Map<string, Declared | undefined>();

  /** A rule cannot see a value without a type, or a list or a map of such values. */
  static of(schema: Part, isResource: boolean = schema.isSet(EMBEDDED)): Declared | undefined {
    const type = schema.text("type");
    if (schema.isSet(INT_OR_STRING)) return new Declared(schema, ["dyn", 1]);
    const scalar = SCALARS.get(`${type} ${schema.text("format")}`) ?? SCALARS.get(type);
    if (scalar) return new Declared(schema, scalar);
    const inner = type ? schema.child(type === "array" ? "items" : "additionalProperties") : undefined;
    if (type === "object" && !inner) return new Declared(isResource ? withResourceFields(schema) : schema);
    const element = inner && Declared.of(inner);
    return element && new Declared(schema, undefined, element);
  }

  private constructor(schema: Part, scalar?: Scalar, element?: Declared) {
    this.schema = schema;
    this.element = element;
    this.#scalar = scalar;
    if (scalar) this.type = typeOf(scalar[0]);
    else if (!element) this.type = { name: "object", parameters: [], object: this };
    else
      this.type = schema.text("type") === "array" ? typeOf("list", element.type) : typeOf("map", STRING, element.type);
  }

  field(name: string): Declared | undefined {
    if (!this.#fields.has(name)) {
      const property = this.schema.property(name);
      this.#fields.set(name, property && Declared.of(property));
    }
    return this.#fields.get(name);
  }

  /** The length of the shortest JSON that the server reckons with. */
  get minBytes(): number {
    let bytes = this.#scalar?.[1] ?? 2;
    for (const name of this.type.object ? new Set(this.schema.texts("required")) : []) {
      const field = this.field(name);
      if (field && !field.schema.has("default")) bytes += byteLength(name) + field.minBytes + `"":,`.length;
    }
    return bytes;
  }

  /** The most items, or bytes of text, that a value can have. It is undefined where no bound in the schema can change it. */
  get maxSize(): number | undefined {
    if (this.type.object || this.#scalar?.[2] !== undefined) return undefined;
    const { schema, element, type } = this;
    const bound = schema.number(boundOf(schema));
    // Each character of a string may take four bytes.
    if (bound !== undefined) return Math.max(bound, 0) * (type.name === "string" || type.name === DYN.name ? 4 : 1);
    if (element) return Math.floor(ROOM / (element.minBytes + (type.name === "list" ? 1 : 6)));
    const lengths = type.name === "string" ? schema.texts("enum").map(byteLength) : [];
    return lengths.length > 0 ? lengths.reduce((a, b) => Math.max(a, b)) : ROOM;
  }

  /** The size that the server counts for a value that has no `maxSize`. */
  get fixedSize(): number {
    return this.#scalar?.[2] ?? 0;
  }
}

function withResourceFields(schema: Part): Part {
  const isDeclared = (path: readonly string[]): boolean =>
    path.reduce<Part | undefined>((part, name) => part?.property(name), schema)?.text("type") === "string";
  if (RESOURCE_PATHS.every(isDeclared)) return schema;
  return schema.with({ properties: { ...schema.childOrEmpty("properties").value, ...RESOURCE } });
}
