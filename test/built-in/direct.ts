import { builtInCheck } from "../../generator/validation/built-in.js";
import { runtimeExport } from "../../generator/validation/runtime.js";

/** Stands for a schema that has every field. */
const ANYTHING = {
  child: () => ANYTHING,
  get children() {
    return { items: ANYTHING };
  },
};

/** The causes that a kind's own rules give, with no schema at all. */
export function ruleCauses({ object, old }, release = 34) {
  const [version, group = ""] = object.apiVersion.split("/").reverse();
  return runtimeExport(builtInCheck(group, version, object.kind))({ object, old, release, node: ANYTHING });
}
