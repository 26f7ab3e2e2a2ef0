import type { Decl } from "../../../graph/decl.js";
import { essenceOf } from "../../../graph/media.js";
import { nameOperationTypes, operationDecl, type TypeClaim } from "../../../graph/operation-types.js";
import { signatureOf } from "../../../graph/signature.js";
import type { Docs, Type } from "../../../graph/type.js";
import { childrenOf } from "../../../graph/walk.js";
import type { Report } from "../../../support/diagnostics.js";
import { digest } from "../../../support/digest.js";
import type { Cursor } from "../../json-schema/cursor.js";
import { keysOf } from "../files.js";
import { docsOf, type ApiDocument } from "./source.js";
import { capitalized, nameFrom } from "./words.js";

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
  const name = nameFrom(ref.replace(/.*[/#]/s, "").replace(/\.(?:json|ya?ml)$/, ""));
  if (!/^[A-Z]/.test(name)) return byPlace;
  return name.endsWith(role) ? name : name + role;
}

function holdsFields(type: Type): boolean {
  return (type.kind === "object" && type.fields.length > 0) || childrenOf(type).some(holdsFields);
}

interface Inline {
  readonly decl: Decl;
  readonly use: string;
  /** The media types that have this schema. */
  readonly mediaTypes: string[];
}

/** Where two want one name, each gains its media type and says whether it is shared, or else gains a digest of its place. */
function claimOf({ decl, use, mediaTypes }: Inline): TypeClaim {
  const { file, pointer = "" } = decl.origin;
  const [mediaType = ""] = mediaTypes.toSorted();
  const isShared = !/^\/(?:paths|webhooks)\//.test(pointer);
  const subtype = nameFrom(essenceOf(mediaType).replace(/.*\//, ""));
  const telling = isShared ? `Shared${decl.name}${subtype}` : decl.name + (subtype || "Inline");
  const place = JSON.stringify([file.replace(/.*[/\\]/s, ""), pointer, use, mediaType]);
  return { decl, spellings: [decl.name, telling, decl.name + capitalized(digest(place))] };
}

/** Reads the schemas of operations, and declares those that are written inline and have fields. */
export class InlineTypes {
  readonly #inOrder: Inline[] = [];
  readonly #byHolder = new Map<string, Inline[]>();

  /** The type of the `schema` in `parent`, which may be missing or a boolean. */
  read(document: ApiDocument, parent: Cursor, holder: Holder): Type {
    const written = parent.raw("schema") ?? true;
    if (typeof written === "boolean") return { kind: written ? "any" : "never" };
    const schema = parent.object("schema");
    if (!schema) return { kind: "any" };
    const [section, mediaType] = keysOf(parent.origin.pointer ?? "").slice(-2);
    return this.declare(
      document,
      document.typeOf(schema),
      holder,
      docsOf(schema),
      section === "content" ? mediaType : "",
    );
  }

  declare({ dialect }: ApiDocument, type: Type, { cursor, name, use }: Holder, docs: Docs, mediaType = ""): Type {
    if (!holdsFields(type)) return type;
    const { origin } = cursor;
    const key = JSON.stringify([origin.file, origin.document, origin.pointer, use]);
    const known = this.#byHolder.get(key) ?? [];
    const whole = { ...type, nullable: undefined };
    let inline = known.find(({ decl }) => signatureOf(decl.type) === signatureOf(whole));
    if (!inline) {
      const decl = operationDecl(name, `${key} ${known.length}`, { type: whole, docs, origin, dialect });
      inline = { decl, use, mediaTypes: [] };
      this.#byHolder.set(key, [...known, inline]);
      this.#inOrder.push(inline);
    }
    inline.mediaTypes.push(mediaType);
    return { kind: "ref", to: inline.decl.id, nullable: type.nullable };
  }

  /** All that has been declared, under names that differ. */
  finish(report: Report): Decl[] {
    return nameOperationTypes(this.#inOrder.map(claimOf), [], report);
  }
}
