import type { Graph } from "../graph/graph.js";
import { ANY, fieldsOf, partsOf } from "../graph/members.js";
import type { Type } from "../graph/type.js";
import { nearest } from "../support/nearest.js";
import type { Path } from "./places.js";

/** What an unknown field may stand for: a field that is spelled much the same, or itself at another depth. */
export function fieldHint(root: Type, path: Path, decls: Graph["decls"]): string | undefined {
  const key = String(path.at(-1));
  const holders = [root];
  for (const step of path.slice(0, -1)) holders.unshift(memberOf(holders[0] ?? ANY, step, decls));
  const [fields = [], ...outer] = holders.map((type) => fieldsOf(type, decls));
  const has = (within: typeof fields): boolean => within.some(({ name }) => name === key);

  const meant = nearest(
    key,
    fields.map(({ name }) => name),
  );
  const [inner, rival] = fields.filter(({ name, type }) => name !== "status" && has(fieldsOf(type, decls)));
  const isNear = meant !== undefined && Math.abs(meant.length - key.length) <= 2;
  if (!isNear && inner && !rival) return `Did you mean to put it inside ${JSON.stringify(inner.name)}?`;
  if (meant) return `Did you mean ${JSON.stringify(meant)}?`;
  return has(outer.find(({ length }) => length > 0) ?? []) ? "Did you mean to indent it less?" : undefined;
}

function memberOf(type: Type, step: string | number, decls: Graph["decls"]): Type {
  const [part] = partsOf(type, decls);
  if (part?.kind === "array") return part.of;
  const field = fieldsOf(type, decls).find(({ name }) => name === step);
  return field?.type ?? (part?.kind === "object" ? part.rest : undefined) ?? ANY;
}
