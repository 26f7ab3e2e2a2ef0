import { LIST_TYPE, MAP_KEYS, MAP_TYPE } from "./keywords.js";
import type { Part } from "./part.js";

/** The list type and the map type of one schema, which say how its values are merged. */
export function checkTopology(schema: Part): void {
  if (schema.has(MAP_TYPE)) {
    schema.expect("type", "object", `to have ${MAP_TYPE}`);
    schema.allow(MAP_TYPE, ["atomic", "granular"]);
  }
  if (schema.isSet(MAP_KEYS)) schema.expect(LIST_TYPE, "map", `to have ${MAP_KEYS}`);
  if (!schema.has(LIST_TYPE)) return;
  schema.expect("type", "array", `to have ${LIST_TYPE}`);
  schema.allow(LIST_TYPE, ["atomic", "set", "map"]);

  const type = schema.text(LIST_TYPE);
  if (type === "map" && !schema.isSet(MAP_KEYS)) schema.require(MAP_KEYS, "a list of type map needs keys");
  const items = schema.child("items");
  if (!items || (type !== "set" && type !== "map")) return;
  if (items.isSet("nullable")) items.forbid("nullable", `the items of a list of type ${type} cannot be null`);
  if (type === "set") checkSetItems(items);
  else if (items.text("type") === "object") checkKeys(schema, items);
  else items.refuse("type", "must be object in a list of type map");
}

function checkSetItems(items: Part): void {
  const demand = "must be atomic in a list of type set";
  if (items.text("type") === "object" && items.text(MAP_TYPE) !== "atomic") items.refuse(MAP_TYPE, demand);
  if (items.text("type") === "array" && items.has(LIST_TYPE) && items.text(LIST_TYPE) !== "atomic")
    items.refuse(LIST_TYPE, demand);
}

function checkKeys(list: Part, items: Part): void {
  const keys = list.texts(MAP_KEYS);
  if (new Set(keys).size < keys.length) list.refuse(MAP_KEYS, "must not name a key twice");
  for (const key of keys) {
    const property = items.property(key);
    if (!property) {
      list.refuse(MAP_KEYS, `the items have no property ${key}`);
      continue;
    }
    const subject = `${key} is a key of its list, so it`;
    if (["array", "object"].includes(property.text("type"))) property.refuse("type", `${subject} must be a scalar`);
    if (property.isSet("nullable")) property.forbid("nullable", `${subject} cannot be null`);
    if (!property.has("default") && !items.texts("required").includes(key))
      property.require("default", `${subject} must be required or have a default`);
  }
}
