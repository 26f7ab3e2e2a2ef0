import type { Decl } from "../../graph/decl.js";
import { lookUp, type Graph } from "../../graph/graph.js";
import { isFile } from "../../graph/media.js";
import { fieldsOf, partsOf } from "../../graph/members.js";
import { isOperationDecl, nameOperationTypes, operationDecl, type TypeClaim } from "../../graph/operation-types.js";
import { hasAccess, reaching } from "../../graph/reach.js";
import type { Access, DeclId, Field, ObjectType, RefType, Type } from "../../graph/type.js";
import { mapChildren } from "../../graph/walk.js";
import type { Report } from "../../support/diagnostics.js";
import { digest } from "../../support/digest.js";
import { pascalCase } from "../../support/pascal-case.js";

/** How a type is used. It is also what the name of its copy ends in. A `Form` is an `Input` whose files are Blobs. */
export type View = "Input" | "Form" | "Output";

const LEFT_OUT: Record<View, Access> = { Input: "readOnly", Form: "readOnly", Output: "writeOnly" };
const NONE: ReadonlySet<string> = new Set();

interface Copy {
  readonly decl: Decl;
  readonly view: View;
  readonly hidden: ReadonlySet<string>;
  /** Absent where it replaces its original, and so has its name. */
  readonly spellings?: TypeClaim["spellings"];
}

/** Types as a request or a reply has them. A named type is copied only if that changes it. */
export class Views {
  readonly #decls: Graph["decls"];
  readonly #changes: Record<View, (type: Type) => boolean>;
  readonly #copies = new Map<string, Copy>();
  /** While a named type is being written out in a reference's place: it, and those that have been written out in it. */
  #inlined: Set<string> | undefined;

  constructor(decls: Graph["decls"]) {
    this.#decls = decls;
    this.#changes = {
      Input: reaching(decls, hasAccess("readOnly", "writeOnly")),
      Form: reaching(decls, isFile),
      Output: reaching(decls, hasAccess("writeOnly")),
    };
  }

  /** `hidden` has the keys that another member of an intersection leaves out. */
  of(type: Type, wanted: View, hidden: ReadonlySet<string> = NONE): Type {
    const view = wanted === "Form" && !this.#changes.Form(type) ? "Input" : wanted;
    if (hidden.size === 0 && !this.#changes[view](type)) return type;
    if (view === "Form" && isFile(type)) return { kind: "binary", nullable: type.nullable, docs: type.docs };
    switch (type.kind) {
      case "ref":
        return this.#reference(type, view, hidden);
      case "object":
        return this.#object(type, view, hidden);
      case "intersection": {
        const all = this.#hiddenIn(type, view, hidden);
        const of = type.of.filter((part) => !this.#isEmptied(part, all)).map((part) => this.of(part, view, all));
        return withoutKeys({ ...type, of }, all);
      }
      case "union":
        return withoutKeys({ ...type, of: type.of.map((member) => this.of(member, view, hidden)) }, hidden);
      default:
        return withoutKeys(
          mapChildren(type, (child) => this.of(child, view)),
          hidden,
        );
    }
  }

  /** The copies that `of` has referred to, and all that those refer to in turn. */
  finish(report: Report): Decl[] {
    const replacements: Decl[] = [];
    const claims: TypeClaim[] = [];
    // A map's iterator also visits what is added along the way.
    for (const { decl, view, hidden, spellings } of this.#copies.values()) {
      const finished = { ...decl, type: this.of(decl.type, view, hidden) };
      if (spellings) claims.push({ decl: finished, spellings });
      else replacements.push(finished);
    }
    return [...replacements, ...nameOperationTypes(claims, [...this.#decls.values()].filter(isOperationDecl), report)];
  }

  #hiddenIn(type: Type, view: View, inherited: ReadonlySet<string>): Set<string> {
    const own = fieldsOf(type, this.#decls).filter(({ access }) => access === LEFT_OUT[view]);
    return new Set([...inherited, ...own.map(({ name }) => name)]);
  }

  /** An object with no fields takes no keys, so it would rule out those of the other members. */
  #isEmptied(type: Type, hidden: ReadonlySet<string>): boolean {
    return partsOf(type, this.#decls).every(
      (part) => part.kind === "object" && !isOpen(part) && part.fields.every(({ name }) => hidden.has(name)),
    );
  }

  #reference(ref: RefType, view: View, hidden: ReadonlySet<string>): Type {
    const target = this.#decls.get(ref.to);
    if (!target) return ref;
    const own = this.#hiddenIn(ref, view, NONE);
    const keys = [...fieldsOf(ref, this.#decls).map(({ name }) => name), ...requiredKeysOf(ref, this.#decls)];
    const lost = keys.filter((key) => hidden.has(key) && !own.has(key));
    if (lost.length === 0) return this.#changes[view](ref) ? { ...ref, to: this.#copyOf(target, view, []) } : ref;

    // Written out a second time, it might never end, or double at each level.
    const key = JSON.stringify([target.id, view, lost]);
    const outer = this.#inlined;
    if (outer?.has(key)) return { ...ref, to: this.#copyOf(target, view, [...new Set(lost)].sort()) };
    this.#inlined = (outer ?? new Set<string>()).add(key);
    const inlined = this.of(target.type, view, hidden);
    this.#inlined = outer;
    return { ...inlined, nullable: ref.nullable };
  }

  /** `lost` has the keys that the copy leaves out, beyond those that its view does. */
  #copyOf(original: Decl, view: View, lost: readonly string[]): DeclId {
    // What an operation writes inline has one use, and so changes in its place.
    const isReplaced = isOperationDecl(original) && !original.nestedIn;
    const key = isReplaced ? original.id : JSON.stringify([view, original.id, lost]);
    let copy = this.#copies.get(key);
    if (!copy) {
      const spellings = isReplaced ? undefined : this.#spellingsOf(original, view, lost, key);
      const decl = spellings ? operationDecl(spellings[0], key, original) : original;
      copy = { decl, view, hidden: new Set(lost), spellings };
      this.#copies.set(key, copy);
    }
    return copy.decl.id;
  }

  /** By its name, then by its whole qualified name, then with a digest. */
  #spellingsOf({ id, nestedIn }: Decl, view: View, lost: readonly string[], key: string): TypeClaim["spellings"] {
    const { name, qualifiedNames } = lookUp(this.#decls, nestedIn?.root ?? id);
    const path = nestedIn?.path ?? [];
    const ending = view + (lost.length > 0 ? pascalCase(["without", ...lost].join(" ")) : "");
    // Released paths follow from this spelling, which keeps a first character that `pascalCase` would change.
    const words = [name, ...path].join(" ");
    const short = words.replace(/(?:^|[^A-Za-z\d]+)([A-Za-z\d]?)/g, (_, first: string) => first.toUpperCase()) + ending;
    return [
      short,
      pascalCase([qualifiedNames[0] ?? name, ...path].join(" ")) + ending,
      short + pascalCase(digest(key)),
    ];
  }

  #object(type: ObjectType, view: View, inherited: ReadonlySet<string>): Type {
    const hidden = this.#hiddenIn(type, view, inherited);
    const fields = type.fields.flatMap((field): Field | Field[] => {
      if (!hidden.has(field.name)) return { ...field, access: undefined };
      // Where any other key is welcome, only `never` refuses this one.
      const isRefused = view !== "Output" && isOpen(type);
      return isRefused ? { ...field, type: { kind: "never" }, required: false, access: undefined } : [];
    });
    return withoutKeys(
      mapChildren({ ...type, fields }, (child) => this.of(child, view)),
      hidden,
    );
  }
}

function isOpen({ rest, patterns, preservesUnknown }: ObjectType): boolean {
  return rest !== undefined || !!patterns?.length || !!preservesUnknown;
}

function requiredKeysOf(type: Type, decls: Graph["decls"]): string[] {
  return partsOf(type, decls).flatMap(({ constraints }) => constraints?.requiredKeys ?? []);
}

function withoutKeys(type: Type, hidden: ReadonlySet<string>): Type {
  const requiredKeys = type.constraints?.requiredKeys?.filter((key) => !hidden.has(key));
  return requiredKeys ? { ...type, constraints: { ...type.constraints, requiredKeys } } : type;
}
