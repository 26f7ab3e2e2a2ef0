import { providerOf, rootOf, type Decl } from "../../graph/decl.js";
import { tableOf } from "../../graph/graph.js";
import type { DeclId, Docs, Field, ObjectType, Type } from "../../graph/type.js";
import { childrenOf } from "../../graph/walk.js";
import type { Origin } from "../../support/diagnostics.js";
import type { Pass } from "../pass.js";

/** Where the walk stands: the keys that led here, and the description and place of what stands here. */
interface Position {
  readonly path: readonly string[];
  readonly docs: Docs;
  readonly origin: Origin;
}

/** Makes each inline object that has fields a declaration of its own, known by the keys that lead to it. */
export const nameNestedObjects: Pass = (graph, { packages }) => {
  const isLeftWhole = (root: Decl): boolean => root.owner !== undefined || providerOf(root, packages) !== undefined;
  const taken = new Set<DeclId>();
  return {
    ...graph,
    decls: tableOf([...graph.decls.values()].flatMap((root) => (isLeftWhole(root) ? root : split(root, taken)))),
  };
};

function split(root: Decl, taken: Set<DeclId>): Decl[] {
  const nested: Decl[] = [];
  // The common part of a parent is nested already, and its fields are named as the parent's.
  const rootId = rootOf(root);

  function lift(type: Type, position: Position): Type {
    const { path, docs, origin } = position;
    const id = `${rootId} ${JSON.stringify(path)}`;
    // Two members of an intersection may declare one key.
    if (taken.has(id)) return type;
    taken.add(id);
    nested.push({
      id,
      name: path.at(-1) ?? root.name,
      // Whether it may be null, and its default, belong to the place that holds it.
      type: { ...enter(type, position, true), nullable: undefined, default: undefined, docs: undefined },
      docs,
      origin,
      package: root.package,
      qualifiedNames: [],
      dialect: root.dialect,
      nestedIn: { root: rootId, path },
    });
    return { kind: "ref", to: id, nullable: type.nullable, default: type.default };
  }

  function visit(type: Type, position: Position): Type {
    return hasFields(type) ? lift(type, position) : enter(type, position, false);
  }

  function visitField(field: Field, parent: readonly string[]): Field {
    const { name, type, docs, origin } = field;
    const position = { path: [...parent, name], docs, origin };
    // A kind's spec and status have names even when they are free-form.
    const isPart = root.resource && parent.length === 0 && (name === "spec" || name === "status");
    return { ...field, type: isPart && type.kind === "object" ? lift(type, position) : visit(type, position) };
  }

  /** Lists and maps add no step to a path, unless they have taken the name of that path themselves. */
  function enter(type: Type, position: Position, isNamed: boolean): Type {
    const { origin } = position;
    const path = isNamed ? [...position.path, itemStep(type)] : position.path;
    const visitItem = (item: Type): Type => visit(item, { path, docs: item.docs ?? {}, origin });
    switch (type.kind) {
      case "array":
        return { ...type, of: visitItem(type.of) };
      case "object":
        return {
          ...type,
          fields: type.fields.map((field) => visitField(field, position.path)),
          rest: type.rest && visitItem(type.rest),
          patterns: namesItsPattern(type)
            ? type.patterns?.map((entry) => ({ ...entry, type: visitItem(entry.type) }))
            : type.patterns,
        };
      case "union":
        // Their path could not tell several objects apart, so those stay inline.
        return type.of.filter(holdsFields).length === 1 ? { ...type, of: type.of.map(visitItem) } : type;
      case "intersection": {
        // Alternatives beside fields speak of those fields, and mean little alone.
        const staysInline = ({ kind }: Type): boolean =>
          kind === "union" && type.of.some((other) => other.kind === "ref" || hasFields(other));
        return {
          ...type,
          of: type.of.map((member) => (staysInline(member) ? member : enter(member, position, isNamed))),
        };
      }
      default:
        return type;
    }
  }

  const type = enter(root.type, { path: [], docs: root.docs, origin: root.origin }, true);
  return [{ ...root, type }, ...nested];
}

function namesItsPattern({ patterns, rest }: ObjectType): boolean {
  return patterns?.length === 1 && !(rest && holdsFields(rest));
}

/** A step that is not the name of a field beside it. */
function itemStep(type: Type): string {
  let step = "item";
  while (type.kind === "object" && type.fields.some(({ name }) => name === step)) step += "_";
  return step;
}

function hasFields(type: Type): boolean {
  if (type.kind === "object") return type.fields.length > 0;
  return type.kind === "intersection" && !isTagged(type.of) && type.of.some(hasFields);
}

/** A reference and the tag that a discriminator gave it, which need no name. */
function isTagged([first, second, ...more]: readonly Type[]): boolean {
  const [tag, ...others] = second?.kind === "object" ? second.fields : [];
  return first?.kind === "ref" && tag?.type.constraints?.enum !== undefined && others.length + more.length === 0;
}

function holdsFields(type: Type): boolean {
  return (
    hasFields(type) || (!(type.kind === "intersection" && isTagged(type.of)) && childrenOf(type).some(holdsFields))
  );
}
