import { type CodegenError, failure, type Origin } from "../support/diagnostics.js";

/** For each file, download or answer. They are far above any real schema, and keep a hostile one from exhausting us. */
export const LIMITS = {
  bytes: 64 * 2 ** 20,
  depth: 200,
  values: 2_000_000,
  /** Of the values, those that are copies made by YAML aliases. */
  aliased: 250_000,
} as const;

const count = (limit: number): string => String(limit).replace(/\B(?=(\d{3})+$)/g, ",");

const REFUSALS = {
  bytes: [`is larger than the limit of ${LIMITS.bytes / 2 ** 20} MiB`, "Split it into several files."],
  depth: [
    `is nested deeper than the limit of ${LIMITS.depth} levels`,
    "Flatten the schema, and look for a YAML alias inside its own anchor.",
  ],
  values: [`holds more than the limit of ${count(LIMITS.values)} values`, "Split it into several files."],
  aliased: [
    `has YAML aliases that expand past the limit of ${count(LIMITS.aliased)} values or ${LIMITS.bytes / 2 ** 20} MiB`,
    "Look for aliases of anchors that are themselves full of aliases, or split the file.",
  ],
} as const;

export function pastLimit(limit: keyof typeof LIMITS, at: Origin): CodegenError {
  const [message, hint] = REFUSALS[limit];
  return failure({ code: "past-limit", message, at, hint });
}
