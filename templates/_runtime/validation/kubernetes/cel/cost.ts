/** The server's limits. We charge for fewer steps than it does, so as not to end a rule that it would finish. */
export const RULE_COST_LIMIT = 1_000_000;
export const OBJECT_COST_LIMIT = 10_000_000;

/** Not a `CelError`, so nothing absorbs it. */
export class CostLimitError extends Error {}

// Evaluation is synchronous and never nested, so one meter serves every expression. A variable would box each sum.
const meter = { spent: 0 };

export function charge(cost: number): void {
  meter.spent += cost;
  if (meter.spent > RULE_COST_LIMIT) throw new CostLimitError("operation cancelled: actual cost limit exceeded");
}

/** For a pass over a string or a list that the server counts as a tenth of its length. */
export function chargeScan(length: number): void {
  charge(length / 10);
}

/** For a pass that the server counts as one step whatever the length, and that must still end. */
export function chargeCopy(length: number): void {
  charge(length / 200);
}

/** What was charged since the last reading. */
export function readMeter(): number {
  const { spent } = meter;
  meter.spent = 0;
  return spent;
}
