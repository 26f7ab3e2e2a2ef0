import type { Graph } from "../../graph/graph.js";
import type { Type } from "../../graph/type.js";
import { literalKey, valueLiteral } from "../../printing/literals.js";
import { fits } from "../../printing/type-text.js";
import { NameScope } from "../../support/names.js";

/** The constant has these for other uses, and assigning to the last would make no member. */
const RESERVED = ["values", "validate", "~standard", "__proto__"];

export interface EnumMember {
  readonly value: string | number | boolean;
  readonly name: string | undefined;
}

/** The values that a type lists, without null, unless it admits others too. A choice between enums has all of theirs. */
export function enumMembersOf(type: Type, decls: Graph["decls"]): EnumMember[] | undefined {
  const members: EnumMember[] = [];
  const seen = new Set<Type>();
  const collect = (part: Type | undefined): boolean => {
    if (!part || seen.has(part) || part.kind === "null") return true;
    seen.add(part);
    const { enum: values, enumNames = [] } = part.constraints ?? {};
    if (!values)
      return part.kind === "ref" ? collect(decls.get(part.to)?.type) : part.kind === "union" && part.of.every(collect);
    for (const [index, value] of values.entries()) {
      if (value === null || !fits(part, value)) continue;
      if (typeof value === "object") return false;
      members.push({ value, name: enumNames[index] });
    }
    return true;
  };
  return collect(type) && members.length > 0 ? members : undefined;
}

/** An object with `values`, and a member for each value that has a name. */
export function enumLiteral(members: readonly EnumMember[]): string {
  const values = valueLiteral([...new Set(members.map(({ value }) => value))]);
  const scope = new NameScope(RESERVED);
  const named = members.flatMap(({ name, value }) =>
    name ? `${literalKey(scope.take(name))}: ${valueLiteral(value)}` : [],
  );
  return `{ ${[`values: ${values}`, ...named].join(", ")} } as const`;
}
