import type { Decl } from "../../graph/decl.js";
import { lookUp, type Graph } from "../../graph/graph.js";
import type { Type } from "../../graph/type.js";
import { memberName } from "../../printing/literals.js";
import type { Json } from "../../support/json.js";

/** The default of a value, and the ways to those inside it. Lists take no step. */
export type Defaults = {
  readonly default?: Json;
  readonly fields?: { readonly [name: string]: Defaults };
  readonly values?: Defaults;
};

/** What a built-in kind's schema calls a default need not be what the server fills in, so it has none here. */
export function defaultsOf({ type: root, dialect }: Decl, { decls }: Graph): Defaults | undefined {
  const inside = (type: Type): Defaults | undefined => {
    if (type.kind === "array") return inside(type.of);
    if (type.kind === "ref") {
      const target = lookUp(decls, type.to);
      return target.nestedIn && inside(target.type);
    }
    if (type.kind !== "object" || type.constraints?.enum) return undefined;
    const values = type.fields.length === 0 && type.rest && inside(type.rest);
    if (values) return { values };
    const fields = type.fields.flatMap(({ name, type: held }): [string, Defaults][] => {
      const [deeper, own = null] = [inside(held), held.default];
      return own !== null || deeper ? [[name, { ...(own !== null && { default: own }), ...deeper }]] : [];
    });
    return fields.length > 0 ? { fields: Object.fromEntries(fields) } : undefined;
  };
  return dialect === "built-in" ? undefined : inside(root);
}

/** The tree that the client's `Defaulted` takes. */
export function defaultsType({ fields, values }: Defaults): string {
  if (values) return `{ [key: string]: ${defaultsType(values)} }`;
  if (!fields) return "unknown";
  const members = Object.entries(fields).map(
    ([name, field]) => `${memberName(name)}${"default" in field ? "" : "?"}: ${defaultsType(field)}`,
  );
  return `{ ${members.join("; ")} }`;
}
