import { unescape } from "node:querystring";
import type { Type } from "../../graph/type.js";
import type { Schema } from "../json-schema/dialect.js";
import { soleRef } from "../json-schema/read-type.js";

const LOCAL_REF = /^#\/(?:definitions|components\/schemas)\/(.+)$/s;

function nameIn(ref: string): string | undefined {
  const pointer = LOCAL_REF.exec(ref)?.[1];
  return pointer && unescape(pointer).replaceAll("~1", "/").replaceAll("~0", "~");
}

/** Resolves `$ref`s among the definitions of all OpenAPI documents, through old aliases to their targets. */
export class References {
  readonly #schemas: ReadonlyMap<string, readonly Schema[]>;
  readonly #importedPrefixes: readonly string[];
  /** Names that no document defines, but an npm package does, each with a schema that refers to it. */
  readonly undeclared = new Map<string, Schema>();

  constructor(schemas: ReadonlyMap<string, readonly Schema[]>, importedPrefixes: readonly string[]) {
    this.#schemas = schemas;
    this.#importedPrefixes = importedPrefixes;
  }

  /** `schema` holds `ref`. One that leads nowhere is reported, and reads as any value. */
  readonly follow = (schema: Schema, ref: string): Type => {
    const passed = new Set<string>();
    for (let name = nameIn(ref); name !== undefined && !passed.has(name);) {
      const to = name;
      const target = this.#schemas.get(to)?.[0];
      if (!target) {
        if (!this.#importedPrefixes.some((prefix) => to.startsWith(prefix))) break;
        this.undeclared.set(to, schema);
      }
      const next = target && soleRef(target);
      if (next === undefined) return { kind: "ref", to, nullable: target?.flag("nullable") || undefined };
      passed.add(to);
      name = nameIn(next);
    }
    const hint = ref.startsWith("#")
      ? "Correct the name, or add the document that defines it to the input."
      : "Bundle the documents into one: only #/definitions/ and #/components/schemas/ are followed.";
    const key = schema.raw("$ref") === undefined ? "allOf" : "$ref";
    schema.fail(key, "dangling-ref", `${JSON.stringify(ref)} leads to no definition`, hint);
    return { kind: "any" };
  };
}
