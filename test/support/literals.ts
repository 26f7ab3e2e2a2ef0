import * as assert from "uvu/assert";
import { writeFiles } from "./project.js";
import { typeErrors } from "./typescript.js";

/**
 * Compiles a project with one object literal for each probe, `{ label, module, type, value, fits }`. Exactly those
 * that should not fit their type may fail, and nothing else in the project.
 */
export function assertLiterals(dir, probes, options) {
  const lines = probes.map(
    ({ module, type, value }, index) =>
      `export const v${index}: import("./${module}.js").${type} = ${JSON.stringify(value)};`,
  );
  // A type that does not exist would pass for one that refuses its value.
  const exists = probes.map(({ module, type }, index) => `export type T${index} = import("./${module}.js").${type};`);
  writeFiles(dir, { "literals.ts": lines.join("\n"), "types-exist.ts": exists.join("\n") });

  const errors = typeErrors(dir, options);
  const wrong = errors.filter((error) => !error.startsWith("literals.ts("));
  for (const [index, { label, value, fits }] of probes.entries()) {
    const error = errors.find((text) => text.startsWith(`literals.ts(${index + 1},`));
    if (fits && error) wrong.push(`${label} should compile: ${error}`);
    if (!fits && !error) wrong.push(`${label} should not compile: ${JSON.stringify(value)}`);
  }
  assert.ok(probes.length > 0);
  assert.is(wrong.slice(0, 10).join("\n"), "");
}
