import type { Decl } from "../../../graph/decl.js";
import { nameGiver, operationDecl } from "../../../graph/http.js";
import { signatureOf } from "../../../graph/signature.js";
import type { Docs, Type } from "../../../graph/type.js";
import { childrenOf } from "../../../graph/walk.js";
import type { Cursor } from "../../json-schema/cursor.js";
import { docsOf, type ApiDocument } from "./source.js";
import { pascalCase } from "./words.js";

/** What holds a schema: a parameter, a body or a response. */
export interface Holder {
  readonly cursor: Cursor;
  /** What its schema is called, if it needs a name. */
  readonly name: string;
  /** A type is rewritten for the way that it travels, so each way needs its own. */
  readonly use: string;
}

/** A shared parameter, body or response has its own name, and any other that of its place. */
export function holderName(written: Cursor, role: string, byPlace: string): string {
  const ref = written.raw("$ref");
  if (typeof ref !== "string" || ref.includes("#/paths/")) return byPlace;
  const name = pascalCase(ref.replace(/.*[/#]/s, "").replace(/\.(?:json|ya?ml)$/, ""));
  if (!/^[A-Z]/.test(name)) return byPlace;
  return name.endsWith(role) ? name : name + role;
}

function holdsFields(type: Type): boolean {
  return (type.kind === "object" && type.fields.length > 0) || childrenOf(type).some(holdsFields);
}

/** Reads the schemas of operations, and declares those that are written inline and have fields. */
export class InlineTypes {
  readonly decls: Decl[] = [];
  readonly #giveName = nameGiver(["index"]);
  readonly #declared = new Map<string, Decl[]>();

  /** The type of the `schema` in `parent`, which may be missing or a boolean. */
  read(document: ApiDocument, parent: Cursor, holder: Holder): Type {
    const written = parent.raw("schema") ?? true;
    if (typeof written === "boolean") return { kind: written ? "any" : "never" };
    const schema = parent.object("schema");
    return schema ? this.declare(document, document.typeOf(schema), holder, docsOf(schema)) : { kind: "any" };
  }

  declare({ dialect }: ApiDocument, type: Type, { cursor, name, use }: Holder, docs: Docs): Type {
    if (!holdsFields(type)) return type;
    const { origin } = cursor;
    const key = JSON.stringify([origin.file, origin.document, origin.pointer, use]);
    const known = this.#declared.get(key) ?? [];
    const whole = { ...type, nullable: undefined };
    let decl = known.find((other) => signatureOf(other.type) === signatureOf(whole));
    if (!decl) {
      decl = operationDecl(this.#giveName(name), { type: whole, docs, origin, dialect });
      this.#declared.set(key, [...known, decl]);
      this.decls.push(decl);
    }
    return { kind: "ref", to: decl.id, nullable: type.nullable };
  }
}
