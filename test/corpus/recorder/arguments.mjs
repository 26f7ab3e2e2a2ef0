import { basename } from "node:path";
import { parseArgs } from "node:util";

export const { values: args } = parseArgs({
  options: {
    kubeconfig: { type: "string" },
    crds: { type: "string" },
    examples: { type: "string", multiple: true },
    out: { type: "string" },
    count: { type: "string", default: "250" },
    seed: { type: "string", default: "1" },
    "examples-only": { type: "boolean", default: false },
    slips: { type: "boolean", default: false },
    updates: { type: "boolean", default: false },
    "other-kinds": { type: "boolean", default: false },
  },
});
if (!args.kubeconfig || !args.examples || !args.out) {
  console.error(
    "usage: record-verdicts.mjs --kubeconfig FILE --examples DIR --out FILE [--crds DIR] [--count N] [--seed N] [--examples-only | --slips | --updates]",
  );
  process.exit(2);
}
export const project = basename(args.out, ".jsonl");
export const builtin = !args.crds;
