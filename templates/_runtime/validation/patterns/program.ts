import type { CharTest } from "./characters.js";
import { parse, type Anchor, type Repeat, type Tree } from "./syntax.js";

/** One step of a match. It names those that may follow by their places in the program. */
export type Step =
  | { readonly kind: "char"; readonly takes: CharTest; readonly next: number }
  | { readonly kind: "anchor"; readonly holds: Anchor; readonly next: number }
  | { readonly kind: "fork"; readonly next: number; readonly otherwise: number };

/** Leads to no step, as the match is complete. */
const MATCHED = -1;

export interface Program {
  readonly steps: readonly Step[];
  readonly start: number;
}

/** Lays a pattern out from its end to its start, so that what follows a step is always known. */
export function program(source: string): Program {
  const steps: Step[] = [];
  const add = (step: Step): number => steps.push(step) - 1;

  function lay(tree: Tree, next: number): number {
    switch (tree.kind) {
      case "char":
      case "anchor":
        return add({ ...tree, next });
      case "sequence":
        return tree.parts.reduceRight((rest, part) => lay(part, rest), next);
      case "choice":
        return tree.parts.map((part) => lay(part, next)).reduceRight((rest, first) => add(fork(first, rest, false)));
      case "repeat":
        return layRepeat(tree, next);
    }
  }

  function layRepeat({ part, min, max, isLazy }: Repeat, next: number): number {
    let start = next;
    let copies = min;
    if (max === Infinity) {
      const loop = add(fork(next, next, isLazy));
      start = lay(part, loop);
      steps[loop] = fork(start, next, isLazy);
      // A first round that takes nothing must be able to leave the loop, so it cannot enter by the loop's own fork.
      if (copies-- === 0) return mayBeEmpty(part) ? add(fork(start, next, isLazy)) : loop;
    } else {
      for (let optional = min; optional < max; optional++) start = add(fork(lay(part, start), next, isLazy));
    }
    while (copies-- > 0) start = lay(part, start);
    return start;
  }

  return { steps, start: lay(parse(source), MATCHED) };
}

function fork(more: number, less: number, isLazy: boolean): Step {
  return { kind: "fork", next: isLazy ? less : more, otherwise: isLazy ? more : less };
}

function mayBeEmpty(tree: Tree): boolean {
  if (tree.kind === "repeat") return tree.min === 0 || mayBeEmpty(tree.part);
  if (tree.kind === "sequence") return tree.parts.every(mayBeEmpty);
  return tree.kind === "choice" ? tree.parts.some(mayBeEmpty) : tree.kind === "anchor";
}
