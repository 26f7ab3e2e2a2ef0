import { isInteger, isTime, type Fix } from "./fix.js";

const DURATION = {
  reason: "Go writes a time.Duration as its count of nanoseconds.",
  expects: isInteger,
  note: "A duration in nanoseconds: a minute is 60_000_000_000.",
};

/** Values whose type is right, and whose meaning is not what it suggests. */
export const NOTES: readonly Fix[] = [
  {
    ...DURATION,
    fields: [
      "delta",
      "destroy-timeout",
      "max-history-time",
      "max-retry-time",
      "max-wait",
      "min-retry-time",
      "model-timeout",
      "rotate-interval",
      "timeout",
      "token-rotate-interval",
    ],
  },
  { ...DURATION, fields: ["duration"], in: { LeaseOperationCommand: "lease", SingularClaim: "claimant-tag" } },
  {
    reason: "The value always exceeds 2^53.",
    fields: ["record-timestamp"],
    expects: isInteger,
    note: "Unix time in nanoseconds. It has more digits than a number holds, so the last are rounded.",
  },
  {
    reason: "omitempty has no effect on a time that is not a pointer.",
    fields: ["enqueued", "started", "completed"],
    in: { ActionResult: "action", OperationResult: "operation" },
    expects: isTime,
    note: 'Until it is set, this is "0001-01-01T00:00:00Z".',
  },
];
