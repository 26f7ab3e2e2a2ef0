import { StructureKind } from "ts-morph";
import { lookUp, type Graph } from "../../../graph/graph.js";
import { fieldsOf, partsOf } from "../../../graph/members.js";
import { reaching } from "../../../graph/reach.js";
import type { DeclId, ObjectType, Type } from "../../../graph/type.js";
import { childrenOf } from "../../../graph/walk.js";
import { valueLiteral } from "../../../printing/literals.js";
import { ModuleScope } from "../../../printing/module-scope.js";
import type { Module } from "../../../printing/module.js";
import type { Statement } from "../../../printing/statement.js";
import { inOrder, type Entry } from "./runtime-code.js";

const MODULE = "_schemas/int64.ts";

/** Says where replies hold a bigint, as the runtime's `Integers`. JSON alone does not: 7 may be one or a number. */
export class IntegerPlaces {
  readonly #decls: Graph["decls"];
  readonly #names: ReadonlyMap<DeclId, string>;
  readonly #holds: (type: Type) => boolean;
  readonly #used = new Set<DeclId>();

  constructor(decls: Graph["decls"], names: ReadonlyMap<DeclId, string>) {
    this.#decls = decls;
    this.#names = names;
    this.#holds = reaching(decls, (type) => "int64" in type && type.int64 === "bigint");
  }

  readonly of = (type: Type, scope: ModuleScope): string | undefined => {
    if (!this.#holds(type)) return undefined;
    const inner = (child: Type): string => this.of(child, scope) ?? "false";
    const list = (codes: readonly string[]): string => `[${codes.join(", ")}]`;
    const all = (codes: readonly string[]): string | undefined =>
      codes.length > 1 ? `{ all: ${list(codes)} }` : codes[0];
    switch (type.kind) {
      case "ref":
        this.#used.add(type.to);
        return scope.importValue(MODULE, this.#nameOf(type.to));
      case "array":
        return `{ ${type.prefix ? `prefix: ${list(type.prefix.map(inner))}, ` : ""}items: ${inner(type.of)} }`;
      case "tuple":
        return `{ prefix: ${list(type.of.map(inner))} }`;
      case "object":
        return this.#inside(type, scope);
      case "intersection":
        return all(type.of.filter(this.#holds).map(inner));
      case "union": {
        const isChoice = type.of.filter(({ kind }) => kind !== "null").length > 1;
        const guarded = (member: Type): string => {
          if (member.kind === "array" && !member.prefix) return `{ items: ${guarded(member.of)} }`;
          const when = isChoice ? this.#marksOf(member) : [];
          return when.length > 0 ? `{ when: ${inOrder(when)}, all: [${inner(member)}] }` : inner(member);
        };
        return all(type.of.filter(this.#holds).map(guarded));
      }
      default:
        return "true";
    }
  };

  /** The module with a function for each named type that `of` has referred to. */
  print(): Module[] {
    if (this.#used.size === 0) return [];
    const scope = new ModuleScope(
      MODULE,
      [...this.#names.keys()].map((id) => this.#nameOf(id)),
    );
    const returnType = scope.importType("_runtime/http/int64.ts", "Integers");
    const functions: Statement[] = [];
    // The loop sees what it adds.
    for (const id of this.#used) {
      const statements = `return ${this.of(lookUp(this.#decls, id).type, scope)};`;
      functions.push({
        kind: StructureKind.Function,
        isExported: true,
        name: this.#nameOf(id),
        returnType,
        statements,
      });
    }
    return [scope.print(functions)];
  }

  #nameOf(id: DeclId): string {
    return `${lookUp(this.#names, id)}Integers`;
  }

  #inside(type: ObjectType, scope: ModuleScope): string {
    const others = this.of({ kind: "union", of: childrenOf({ ...type, fields: [] }) }, scope);
    const fields = type.fields
      .filter((field) => others || this.#holds(field.type))
      .map((field): Entry => [field.name, () => this.of(field.type, scope) ?? "false"]);
    return `{ fields: ${inOrder(fields)}${others ? `, others: ${others}` : ""} }`;
  }

  /** What tells an object of a union from the others: the keys that it must have, and the values of its tags. */
  #marksOf(member: Type): Entry[] {
    return fieldsOf(member, this.#decls).flatMap(({ name, type, required, access }): Entry[] => {
      const isPresent = required && access !== "writeOnly";
      const tags = partsOf(type, this.#decls)
        .map((part) => (part.kind === "literal" ? [part.value] : part.constraints?.enum))
        .findLast(Boolean);
      if (!tags) return isPresent ? [[name, () => "[]"]] : [];
      const blanks = !isPresent ? ["null", "undefined"] : type.nullable ? ["null"] : [];
      return [[name, () => `[${[...tags.map(valueLiteral), ...blanks].join(", ")}]`]];
    });
  }
}
