/** A TypeScript type before it is text. A string binds tightest: a name, a literal, or anything in brackets. */
export type TypeExpression = string | { readonly operator: "|" | "&"; readonly of: readonly TypeExpression[] };

export function union(members: readonly TypeExpression[]): TypeExpression {
  return combine("|", members, "never", "unknown");
}

export function intersection(members: readonly TypeExpression[]): TypeExpression {
  return combine("&", members, "unknown", "never");
}

/** Flattens, and drops repeats and what adds nothing. `absorbing` makes every other member pointless. */
function combine(
  operator: "|" | "&",
  members: readonly TypeExpression[],
  neutral: string,
  absorbing: string,
): TypeExpression {
  const [only] = members;
  if (only !== undefined && members.length === 1) return only;
  const flat = members.flatMap((member) =>
    typeof member !== "string" && member.operator === operator ? member.of : member,
  );
  if (flat.includes(absorbing)) return absorbing;
  const of = [
    ...new Map(flat.filter((member) => member !== neutral).map((member) => [render(member), member])).values(),
  ];
  return of.length > 1 ? { operator, of } : (of[0] ?? neutral);
}

export function mapText(type: TypeExpression, change: (text: string) => string): TypeExpression {
  return typeof type === "string" ? change(type) : { ...type, of: type.of.map((member) => mapText(member, change)) };
}

export function render(type: TypeExpression): string {
  return typeof type === "string"
    ? type
    : type.of.map((member) => (typeof member === "string" ? member : asOperand(member))).join(` ${type.operator} `);
}

/** The text of a type that is followed by `[]` or `?`. */
export function asOperand(type: TypeExpression): string {
  return typeof type === "string" && !type.startsWith("readonly ") ? type : `(${render(type)})`;
}
