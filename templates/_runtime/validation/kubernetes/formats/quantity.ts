import { trimSpace } from "../../text.js";

/** A quantity such as `1.5Gi`, as written: `whole.fraction`, times 2 or 10 to the power of `exponent`. */
export interface QuantityParts {
  readonly negative: boolean;
  readonly whole: string;
  readonly fraction: string;
  readonly base: 2 | 10;
  readonly exponent: number;
}

const QUANTITY = /^([+-]?)(\d*)(?:\.(\d*))?(?:([KMGTPE])i|([numkMGTPE])|[eE]([+-]?\d+))?$/;

export function parseQuantity(text: string): QuantityParts | undefined {
  const match = QUANTITY.exec(text);
  if (!match || text === "") return undefined;
  const [, sign, whole = "", fraction = "", binary, decimal, power = "0"] = match;
  if (Math.abs(Number(power)) >= 2 ** 63) return undefined;
  const exponent = binary
    ? 10 * " KMGTPE".indexOf(binary)
    : decimal
      ? 3 * ("num kMGTPE".indexOf(decimal) - 3)
      : Number(BigInt.asIntN(32, BigInt(power)));
  // Go's quick way of parsing takes no digits for zero. Its slow way, for extreme exponents, refuses them.
  if (!whole && !fraction && (binary ? exponent > 40 : exponent < -9)) return undefined;
  return { negative: sign === "-", whole, fraction, base: binary ? 2 : 10, exponent };
}

/** A built-in kind's Quantity. Go trims the JSON text, in which a tab or a line break is an escape and no space. */
export function isQuantity(text: string): boolean {
  return !/[\t-\r]/.test(text) && parseQuantity(trimSpace(text)) !== undefined;
}
