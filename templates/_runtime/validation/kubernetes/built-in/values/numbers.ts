import type { Field } from "../engine/field.js";
import type { Check, Rule } from "../engine/rule.js";
import { invalid, oneOf } from "../engine/verdicts.js";
import { matching } from "./names.js";

export const MAX_INT32 = 2 ** 31 - 1;

export function between(least: number, most: number): Rule {
  return ({ number }) => (number < least || number > most) && invalid(`must be from ${least} to ${most}`);
}

export function atLeast(least: number): Rule {
  return ({ number }) => number < least && invalid(`must be at least ${least}`);
}

export const notNegative: Check = () => atLeast(0);
export const portNumber: Check = () => between(1, 65_535);

export const protocol: Check = () => oneOf("SCTP", "TCP", "UDP");

export const portName: Check = () =>
  matching(
    /^(?=.{1,15}$)(?=.*[a-z])[a-z\d]+(-[a-z\d]+)*$/,
    'a port\'s name has 1 to 15 of a-z, 0-9 and inner "-", with at least one letter; write a number without quotes',
  );

export const portNumberOrName: Check = ({ value }) => (typeof value === "string" ? portName : portNumber);

export const countOrPercent: Check = ({ value }) =>
  typeof value === "string"
    ? matching(/^\d+%$/, 'use a number without quotes, or a percentage such as "25%"')
    : notNegative;

/** The number in a count or a percentage. */
const shareOf = ({ text, number }: Field): number => (/^\d+%$/.test(text) ? parseInt(text, 10) : number);

/** A count, or a percentage of at most 100. */
export const share: Check = (field) => [
  countOrPercent,
  field.text !== "" && shareOf(field) > 100 && invalid("must be at most 100%"),
];

export const isZero = (field: Field): boolean => field.isSet && shareOf(field) === 0;
