import { JujuError } from "./errors.js";
import { isObject, textOf } from "./json.js";

type Results<Item> = Iterable<Item> | null | undefined;

/** The items of a bulk call's reply. If any has failed, it throws a `JujuError` with the first one's code. */
export function allResults<Item extends object>(results: Results<Item>): Item[] {
  const items = [...(results ?? [])];
  // Go's name for the field stands where it has no JSON name.
  const errors = items.flatMap((item) =>
    ["error", "Error", "Errors"].flatMap((key): unknown => Reflect.get(item, key)),
  );
  const failures = errors.filter(isObject);
  const [first] = failures;
  if (!first) return items;
  const message = failures.map((failure) => textOf(failure["message"])).join("\n");
  throw new JujuError(message, textOf(first["code"]), isObject(first["info"]) ? first["info"] : undefined);
}

/** As `allResults`, for a call that was given one item. */
export function oneResult<Item extends object>(results: Results<Item>): Item {
  const items = allResults(results);
  const [item] = items;
  if (item && items.length === 1) return item;
  throw new JujuError(`Expected one result, and Juju sent ${items.length}`, "");
}
