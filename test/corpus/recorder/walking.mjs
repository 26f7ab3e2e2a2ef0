import { isObject } from "./basics.mjs";

export const ITEM = Symbol("array item");
export const ENTRY = Symbol("map entry");

export function childrenOf(schema) {
  const children = Object.entries(schema.properties ?? {});
  if (isObject(schema.items)) children.push([ITEM, schema.items]);
  if (isObject(schema.additionalProperties)) children.push([ENTRY, schema.additionalProperties]);
  return children;
}

/** Every place in a type's schema that a mutation may touch, the root included. */
export function nodesOf(type) {
  const skipped = ["apiVersion", "kind", "metadata", ...(type.dropsStatus ? ["status"] : [])];
  const visit = (node) => [
    node,
    ...childrenOf(node.schema).flatMap(([step, schema]) => {
      if ((!node.parent && skipped.includes(step)) || step === "managedFields") return [];
      const named = typeof step === "string";
      const required = Boolean(node.schema.required?.includes(step));
      return visit({
        chain: [...node.chain, [step, schema]],
        parent: node,
        step,
        schema,
        named,
        required,
        name: named ? step : node.name,
      });
    }),
  ];
  return visit({ chain: [], schema: type.schema, name: "" });
}

export function keysAt(value, step) {
  if (step === ITEM) return Array.isArray(value) ? [...value.keys()] : [];
  if (!isObject(value)) return [];
  return (step === ENTRY ? Object.keys(value) : [step]).filter((key) => (value[key] ?? null) !== null);
}

/** How many steps of the chain would have to be added to the value. */
export function missingSteps(value, chain, depth = 0) {
  if (depth === chain.length) return 0;
  return Math.min(
    chain.length - depth,
    ...keysAt(value, chain[depth][0]).map((key) => missingSteps(value[key], chain, depth + 1)),
  );
}
