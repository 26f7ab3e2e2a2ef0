import { isInteger, isTime, UNSET, type Fix } from "./fix.js";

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
    note: UNSET,
  },
  {
    reason: "These times are not pointers, and a backup need not have them.",
    fields: ["stored", "finished"],
    in: { BackupsMetadataResult: "checksum" },
    expects: isTime,
    note: UNSET,
  },
  {
    reason: 'Go\'s field is Scale, and its JSON tag says "int".',
    fields: ["int"],
    in: { ApplicationStatus: "charm" },
    expects: isInteger,
    note: "The scale: how many units an application on Kubernetes should have. It is left out when it is 0.",
  },
];
