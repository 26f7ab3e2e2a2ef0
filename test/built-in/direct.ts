import { builtInCheck } from "../../generator/validation/built-in.js";
import * as exported from "../../templates/_runtime/validation/kubernetes/built-in/index.js";

const checks = { ...exported };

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
  return checks[builtInCheck(group, version, object.kind).name]({ object, old, release, node: ANYTHING });
}
