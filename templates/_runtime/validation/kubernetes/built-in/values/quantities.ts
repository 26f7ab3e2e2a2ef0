import { parseQuantity } from "../../formats/quantity.js";
import { trimSpace } from "../../../text.js";
import type { Field } from "../engine/field.js";
import type { Check } from "../engine/rule.js";
import { invalid } from "../engine/verdicts.js";

/** One unit, in the billionths that `amountOf` counts. */
export const UNIT = 1_000_000_000n;
const MILLI = 1_000_000n;
/** Beyond this many digits two amounts count as equal, since an exponent can ask for more than there is memory. */
const MAX_DIGITS = 400;

function roundedUp(amount: bigint, step: bigint): bigint {
  return (amount + (amount < 0n ? 1n - step : step - 1n)) / step;
}

/** Several rules ask for each amount, one after another. */
let last = { text: "0", amount: 0n };

/** A quantity in billionths. An absent one is 0. */
export function amountOf({ value }: Field): bigint {
  const text = String(value ?? 0);
  if (text !== last.text) last = { text, amount: billionthsIn(text) };
  return last.amount;
}

function billionthsIn(text: string): bigint {
  const parts = parseQuantity(trimSpace(text));
  if (!parts) return 0n;
  const { negative, whole, base, exponent } = parts;
  const fraction = parts.fraction.slice(0, MAX_DIGITS);
  const digits = BigInt(whole.slice(-MAX_DIGITS) + fraction) << BigInt(base === 2 ? exponent : 0);
  const scale = 9 + (base === 10 ? exponent : 0) - fraction.length;
  const power = 10n ** BigInt(Math.min(Math.abs(scale), MAX_DIGITS));
  return (scale < 0 ? roundedUp(digits, power) : digits * power) * (negative ? -1n : 1n);
}

/** An amount in a list of resources, which the server rounds up to a thousandth. */
export const resourceAmount = (field: Field): bigint => roundedUp(amountOf(field), MILLI) * MILLI;

export const notNegativeAmount: Check = (field) => amountOf(field) < 0n && invalid("may not be negative");
export const positiveAmount: Check = (field) => amountOf(field) <= 0n && invalid("must be more than 0");
