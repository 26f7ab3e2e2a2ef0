import { literalKey } from "../../../printing/literals.js";
import type { ModuleScope } from "../../../printing/module-scope.js";

/** An export of a module in the runtime's `http` folder, or a call of it. */
export function fromRuntime(
  scope: ModuleScope,
  module: string,
  name: string,
  ...parameters: readonly string[]
): string {
  const local = scope.importValue(`_runtime/http/${module}.ts`, name);
  return parameters.length > 0 ? `${local}(${parameters.join(", ")})` : local;
}

export type Entry = readonly [key: string, code: string];

/** Unlike `valueLiteral` it keeps the order, by which the runtime knows what is preferred. The first of a key counts. */
export function inOrder(entries: readonly Entry[]): string {
  const distinct = entries.filter(([key], at) => entries.findIndex(([other]) => other === key) === at);
  return distinct.length > 0 ? `{ ${distinct.map(([key, code]) => `${literalKey(key)}: ${code}`).join(", ")} }` : "{}";
}
