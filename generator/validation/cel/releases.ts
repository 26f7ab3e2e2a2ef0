import { operandsOf, type Expression } from "./expression.js";

/** Something that the first releases with CEL lacked. */
export interface Novelty {
  readonly what: string;
  /**
   * The `34` of the first release that takes it in a new rule, 1.34. That is one later than the release that brought it,
   * since a server compiles a new rule as the release before it did, so that it can be rolled back.
   */
  readonly since: number;
}

/** By a pattern on the runtime's `module/export`. The first that fits counts. */
const NOVELTIES: readonly (Novelty & { readonly callee: RegExp })[] = [
  { since: 33, what: "first(), last() or unwrapping of optionals", callee: /\/optionals\/(first|last|unwrap)$/ },
  { since: 29, what: "optional values", callee: /\/optionals\/|\/(getOptional|present)$/ },
  { since: 29, what: "quantity functions", callee: /\/(quantity|ordering)\// },
  { since: 30, what: "format() or strings.quote()", callee: /\/string-format\/|\/strings\/quote$/ },
  { since: 30, what: "set functions", callee: /\/lists\/sets/ },
  { since: 31, what: "IP or CIDR functions", callee: /\/network\// },
  { since: 32, what: "named formats", callee: /\/named-formats\// },
  { since: 34, what: "semver functions", callee: /\/semver\// },
  ...["distinct", "flatten", "range", "reverse", "slice", "sort", "sortBy"].map((name) => ({
    since: 35,
    what: `${name}()`,
    callee: new RegExp(`/lists/${name}$`),
  })),
  { since: 38, what: "includes()", callee: /\/lists\/includes$/ },
];

const TWO_VARIABLES: Novelty = { since: 33, what: "macros with two variables" };

const OPTIONAL_TYPE: Novelty = { since: 31, what: "optional_type" };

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
  const [first] = expression.args;
  if (name === "typeNamed" && first?.op === "constant" && first.value === "optional_type") return OPTIONAL_TYPE;
  return NOVELTIES.find(({ callee }) => callee.test(`${module}/${name}`));
}
