import { providerOf, type Decl } from "../../graph/decl.js";
import { tableOf } from "../../graph/graph.js";
import type { Docs, Field, ObjectType, Type } from "../../graph/type.js";
import { childrenOf } from "../../graph/walk.js";
import type { Origin } from "../../support/diagnostics.js";
import type { Pass } from "../pass.js";

/** Where the walk stands: the keys that led here, and the description and place of what stands here. */
interface Position {
  readonly path: readonly string[];
  readonly docs: Docs;
  readonly origin: Origin;
}

/** Makes each inline object that has fields a definition of its own, known by the keys that lead to it. */
export const nameNestedObjects: Pass = (graph, { packages }) => {
  const isLeftWhole = (root: Decl): boolean => root.owner !== undefined || providerOf(root, packages) !== undefined;
  return {
    ...graph,
    decls: tableOf([...graph.decls.values()].flatMap((root) => (isLeftWhole(root) ? root : split(root)))),
  };
};

function split(root: Decl): Decl[] {
  const nested: Decl[] = [];

  function lift(type: ObjectType, position: Position): Type {
    const { path, docs, origin } = position;
    const id = `${root.id} ${JSON.stringify(path)}`;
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
      nestedIn: { root: root.id, path },
    });
    return { kind: "ref", to: id, nullable: type.nullable, default: type.default };
  }

  function visit(type: Type, position: Position): Type {
    return type.kind === "object" && type.fields.length > 0 ? lift(type, position) : enter(type, position, false);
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
        };
      case "union":
        // Their path could not tell several objects apart, so those stay inline.
        return type.of.filter(holdsFields).length === 1 ? { ...type, of: type.of.map(visitItem) } : type;
      default:
        return type;
    }
  }

  const type = enter(root.type, { path: [], docs: root.docs, origin: root.origin }, true);
  return [{ ...root, type }, ...nested];
}

/** A step that is not the name of a field beside it. */
function itemStep(type: Type): string {
  let step = "item";
  while (type.kind === "object" && type.fields.some(({ name }) => name === step)) step += "_";
  return step;
}

function holdsFields(type: Type): boolean {
  return (type.kind === "object" && type.fields.length > 0) || childrenOf(type).some(holdsFields);
}
