import { trimSpace } from "../../../text.js";
import { always, type Rule } from "../engine/rule.js";
import { choice, invalid, missing } from "../engine/verdicts.js";
import { ExpressionError, Reader, type Scope } from "./reader.js";

/** An expression's syntax, the names of its variables, and its result where that is plainly none of `results`. */
export function expression(scope: Scope, ...results: string[]): Rule {
  return always(({ text, run }) => {
    if (!trimSpace(text)) return missing();
    try {
      const { type } = new Reader(trimSpace(text), scope, run.release).read();
      if (!type || results.length === 0 || results.includes(type)) return false;
      const advice = type === "dyn" ? `: convert it with ${results[0]}()` : "";
      return invalid(`must give a ${choice(results)}, and its type is ${type}${advice}`);
    } catch (error) {
      if (error instanceof ExpressionError) return invalid(`is not valid CEL: ${error.message}`);
      throw error;
    }
  });
}
