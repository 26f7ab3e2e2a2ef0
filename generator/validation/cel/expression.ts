/** An export of the validation runtime. `module` is its path below `_runtime/validation/`, without `.ts`. */
export interface RuntimeName {
  readonly module: string;
  readonly name: string;
}

export interface Variable {
  readonly name: string;
  readonly isUsed: boolean;
}

export interface Lambda {
  readonly op: "lambda";
  readonly variables: readonly Variable[];
  readonly body: Expression;
}

/** CEL with every name resolved: each operator, function and macro is a call of the runtime. */
export type Expression =
  | { readonly op: "constant"; readonly value: string | boolean | null }
  /** JSON holds neither every `int` nor an infinite `double`. */
  | { readonly op: "int" | "double"; readonly digits: string }
  | { readonly op: "variable"; readonly name: string }
  | { readonly op: "call"; readonly callee: RuntimeName; readonly args: readonly Expression[] }
  | { readonly op: "list"; readonly items: readonly Expression[] }
  /** Among a list's items: the items of another list. */
  | { readonly op: "spread"; readonly list: Expression }
  | { readonly op: "choice"; readonly test: Expression; readonly ifTrue: Expression; readonly ifFalse: Expression }
  | Lambda;

export function call(callee: RuntimeName, args: readonly Expression[]): Expression {
  return { op: "call", callee, args };
}

/** A call of a function in the runtime's `cel` folder. */
export function use(module: string, name: string, ...args: readonly Expression[]): Expression {
  return call({ module: `kubernetes/cel/${module}`, name }, args);
}

export function operandsOf(expression: Expression): readonly Expression[] {
  switch (expression.op) {
    case "call":
      return expression.args;
    case "list":
      return expression.items;
    case "spread":
      return [expression.list];
    case "choice":
      return [expression.test, expression.ifTrue, expression.ifFalse];
    case "lambda":
      return [expression.body];
    default:
      return [];
  }
}
