import type { Json } from "../../../json.js";
import type { Field } from "./field.js";

/**
 * What is asked of a field. It is passed over where the field is absent, unless it is wrapped in `always`.
 * - A table gives a rule for each member of an object.
 * - A list holds several rules.
 * - A function looks at the field, and may give the rule that then applies. Tables are written inside functions, so that
 *   a bundler drops those that no kind uses.
 * - `false` asks nothing, which lets a rule be written as `condition && rule`.
 */
export type Rule = Table | readonly Rule[] | Check | Always | false | undefined;

export interface Table {
  readonly [member: string]: Rule;
}

export type Check = (field: Field) => Rule | void;

class Always {
  readonly rule: Rule;

  constructor(rule: Rule) {
    this.rule = rule;
  }
}

const isRuleList = (rule: Rule): rule is readonly Rule[] => Array.isArray(rule);

export function apply(given: Rule | void, field: Field, evenIfAbsent: boolean = false): void {
  let rule = given;
  while (typeof rule === "function") rule = (evenIfAbsent || field.isSet) && rule(field);
  if (!rule) return;
  if (isRuleList(rule)) {
    for (let index = 0; index < rule.length; index++) if (rule[index]) apply(rule[index], field, evenIfAbsent);
  } else if (rule instanceof Always) apply(rule.rule, field, true);
  else if (evenIfAbsent || field.isSet) applyTable(rule, field);
}

function applyTable(table: Table, field: Field): void {
  // An object has few of a table's members, and a look-up that misses is slow.
  const { keys } = field;
  for (const key in table) {
    const rule = table[key];
    if (rule && (insists(rule) || keys.includes(key))) apply(rule, field.get(key));
  }
}

/** Whether a rule looks at an absent field. Most do not, and most fields are absent. */
function insists(rule: Rule): boolean {
  return typeof rule === "object" && (isRuleList(rule) ? rule.some(insists) : rule instanceof Always);
}

/** Most lists hold one rule, which is quicker to apply alone. */
const joined = (rules: readonly Rule[]): Rule => (rules.length === 1 ? rules[0] : rules);

/** Applies the rules to an absent field too, as to Go's zero value. */
export const always = (...rules: Rule[]): Rule => new Always(joined(rules));

/** A check that only hands its field on to `rules`, and so needs an absent one only if they do. */
const around = (rules: readonly Rule[], check: Check): Rule => (insists(rules) ? always(check) : check);

/** For the many strings and numbers where Go cannot tell the zero value from none. */
export function unlessEmpty(...rules: Rule[]): Rule {
  return (field) => !field.isEmpty && joined(rules);
}

/** The rules for each item of a list. A null item is a zero value. */
export function each(...rules: Rule[]): Rule {
  return (list) => list.items.forEach((item) => apply(joined(rules), item, true));
}

/** The rules for each value of a map. */
export function eachValue(...rules: Rule[]): Rule {
  return (map) => map.entries.forEach((entry) => apply(rules, entry, true));
}

/** The rules for the key of a map's entry. Their messages never show its value. */
export function ofKey(...rules: Rule[]): Rule {
  return (entry) => apply(rules, entry.holding(entry.key));
}

/** The rules for one entry of a map. */
export function entry(key: string, ...rules: Rule[]): Rule {
  return always((map) => apply(rules, map.entry(key)));
}

/** For a field that the server reports under another name. See `Field.spelled`. */
export function spelled(spelling: string, ...rules: Rule[]): Rule {
  return around(rules, (field) => apply(rules, field.spelled(spelling)));
}

/** For a field that the server reports under the name of its parent. */
export const unnamed = (...rules: Rule[]): Rule => spelled("", ...rules);

/** Rules that came with release 1.`release`. */
export function since(release: number, ...rules: Rule[]): Rule {
  return around(rules, (field) => apply(field.run.release >= release && rules, field));
}

/** Rules that went with release 1.`release`. */
export function before(release: number, ...rules: Rule[]): Rule {
  return around(rules, (field) => apply(field.run.release < release && rules, field));
}

export function onCreate(...rules: Rule[]): Rule {
  return around(rules, (field) => apply(!field.run.isUpdate && rules, field));
}

/** A table with one rule for several members. */
export function all(members: readonly string[], ...rules: Rule[]): Table {
  const table: Record<string, Rule> = {};
  for (const member of members) table[member] = joined(rules);
  return table;
}

/** A default that replaces the zero value too. */
export const ifEmpty = (value: Json): Rule => always((field) => field.isEmpty && field.set(value));

/** A default for a field where Go tells the zero value from none. */
export const ifAbsent = (value: Json): Rule => always((field) => !field.isSet && field.set(value));

/** Removes a field, as the server does with one whose feature gate is off. */
export const dropped: Check = (field) => field.set(undefined);
