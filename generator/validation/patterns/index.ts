import { RE2JS } from "re2js";
import { remembering } from "../../support/remembering.js";

/** Why Go would refuse a pattern. The runtime's own engine checks nothing, so it gets only those without a mistake. */
export const patternFault: (source: string) => string | undefined = remembering((source) => {
  try {
    // Go lets two groups have one name, and re2js does not.
    RE2JS.compile(source.replace(/(?<=\(\?P?<)\w+(?=>)/g, (name, offset: number) => `${name}_${offset}`));
    return undefined;
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
});

/** The runtime module for `matches`, `find` and `findAll` with any pattern. It imports re2js. */
export const ANY_PATTERN = "kubernetes/cel/libraries/regex";

/** The module that has the same functions, for a call whose pattern is this constant. */
export function regexLibrary(constant: unknown): string {
  return typeof constant === "string" && patternFault(constant) === undefined
    ? "kubernetes/cel/libraries/regex-literal"
    : ANY_PATTERN;
}
