import { RE2JS } from "re2js";

/** Why Go would refuse a pattern. The runtime's own engine checks nothing, so it gets only those without a fault. */
export function patternFault(source: string): string | undefined {
  try {
    RE2JS.compile(source);
    return undefined;
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}

/**
 * The runtime module that has `matches`, `find` and `findAll` for a call. `literal` is the call's pattern, if that is
 * a string literal. Only the second module imports re2js.
 */
export function regexLibrary(literal: string | undefined): "cel/libraries/regex" | "cel/libraries/regex-dynamic" {
  const isKnown = literal !== undefined && patternFault(literal) === undefined;
  return isKnown ? "cel/libraries/regex" : "cel/libraries/regex-dynamic";
}
