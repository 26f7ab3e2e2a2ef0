import type { Decl } from "../../graph/decl.js";
import { lookUp, type Graph } from "../../graph/graph.js";
import { isOperationDecl, nameGiver, operationDecl } from "../../graph/http.js";
import { isFile } from "../../graph/media.js";
import { fieldsOf, partsOf } from "../../graph/members.js";
import type { Access, DeclId, Field, ObjectType, RefType, Type } from "../../graph/type.js";
import { mapChildren } from "../../graph/walk.js";
import { hasAccess, reaching } from "./reach.js";

/** How a type is used. It is also what the name of its copy ends in. A `Form` is an `Input` whose files are Blobs. */
export type View = "Input" | "Form" | "Output";

const LEFT_OUT: Record<View, Access> = { Input: "readOnly", Form: "readOnly", Output: "writeOnly" };
const NONE: ReadonlySet<string> = new Set();

/** Types as a request or a reply has them. A named type is copied only if that changes it. */
export class Views {
  readonly #decls: Graph["decls"];
  readonly #changes: Record<View, (type: Type) => boolean>;
  readonly #giveName: (wanted: string) => string;
  readonly #copies = new Map<string, { readonly copy: Decl; readonly view: View }>();

  constructor(decls: Graph["decls"]) {
    this.#decls = decls;
    this.#changes = {
      Input: reaching(decls, hasAccess("readOnly", "writeOnly")),
      Form: reaching(decls, isFile),
      Output: reaching(decls, hasAccess("writeOnly")),
    };
    this.#giveName = nameGiver([...decls.values()].filter(isOperationDecl).map(({ name }) => name));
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
  finish(): Decl[] {
    const finished: Decl[] = [];
    // A map's iterator also visits what is added along the way.
    for (const { copy, view } of this.#copies.values()) finished.push({ ...copy, type: this.of(copy.type, view) });
    return finished;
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
    if (keys.some((key) => hidden.has(key) && !own.has(key))) {
      return { ...this.of(target.type, view, hidden), nullable: ref.nullable };
    }
    return this.#changes[view](ref) ? { ...ref, to: this.#copyOf(target, view) } : ref;
  }

  #copyOf(decl: Decl, view: View): DeclId {
    // What an operation writes inline has one use, and so changes in its place.
    const key = isOperationDecl(decl) && !decl.nestedIn ? decl.id : `${view} ${decl.id}`;
    const known = this.#copies.get(key);
    if (known) return known.copy.id;
    const { nestedIn } = decl;
    const words = nestedIn ? [lookUp(this.#decls, nestedIn.root).name, ...nestedIn.path] : [decl.name];
    const name = words.join(" ").replace(/(?:^|[^A-Za-z\d]+)([A-Za-z\d]?)/g, (_, first: string) => first.toUpperCase());
    const copy = key === decl.id ? decl : operationDecl(this.#giveName(name + view), decl);
    this.#copies.set(key, { copy, view });
    return copy.id;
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
