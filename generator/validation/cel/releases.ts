import { operandsOf, type Expression } from "./expression.js";

/** Something that the first releases with CEL lacked. */
export interface Novelty {
  readonly what: string;
  /** The `34` of the first release that has it, 1.34. */
  readonly since: number;
}

/** By a pattern on the runtime's `module/export`. */
const NOVELTIES: readonly (Novelty & { readonly callee: RegExp })[] = [
  { since: 28, what: "optional values", callee: /\/optionals\/|\/(getOptional|present)$/ },
  { since: 28, what: "quantity functions", callee: /\/(quantity|ordering)\// },
  { since: 29, what: "format() or strings.quote()", callee: /\/string-format\/|\/strings\/quote$/ },
  { since: 29, what: "set functions", callee: /\/lists\/sets/ },
  { since: 30, what: "IP or CIDR functions", callee: /\/network\// },
  { since: 31, what: "named formats", callee: /\/named-formats\// },
  { since: 33, what: "semver functions", callee: /\/semver\// },
  ...["distinct", "flatten", "range", "reverse", "slice", "sort", "sortBy"].map((name) => ({
    since: 34,
    what: `${name}()`,
    callee: new RegExp(`/lists/${name}$`),
  })),
  { since: 37, what: "includes()", callee: /\/lists\/includes$/ },
];

const TWO_VARIABLES: Novelty = { since: 32, what: "macros with two variables" };

/** The newest thing that an expression uses. */
export function newestIn(expression: Expression): Novelty | undefined {
  let newest = noveltyOf(expression);
  for (const operand of operandsOf(expression)) {
    const found = newestIn(operand);
    if (found && found.since > (newest?.since ?? 0)) newest = found;
  }
  return newest;
}

function noveltyOf(expression: Expression): Novelty | undefined {
  if (expression.op === "lambda") return expression.variables.length > 1 ? TWO_VARIABLES : undefined;
  if (expression.op !== "call") return undefined;
  const { module, name } = expression.callee;
  return NOVELTIES.find(({ callee }) => callee.test(`${module}/${name}`));
}
