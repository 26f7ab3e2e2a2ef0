import { literalKey } from "../../../printing/literals.js";
import type { ModuleScope } from "../../../printing/module-scope.js";
import { groupBy } from "../../../support/collections.js";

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

/** A key, and what makes the code of its value. Making code imports its names, so none is made that is not printed. */
export type Entry = readonly [key: string, code: () => string];

/** Unlike `valueLiteral` it keeps the order, by which the runtime knows what is preferred. The first of a key counts. */
export function inOrder(entries: readonly Entry[]): string {
  const members = [...groupBy(entries, ([key]) => key).values()].map(
    ([[key, code]]) => `${literalKey(key)}: ${code()}`,
  );
  return members.length > 0 ? `{ ${members.join(", ")} }` : "{}";
}
