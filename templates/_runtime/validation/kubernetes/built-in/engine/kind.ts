import type { Cause } from "../../../error.js";
import type { Json } from "../../../json.js";

import type { KindCheck, Typing } from "../../schema.js";
import { finalizer } from "../values/names.js";
import { Field } from "./field.js";
import { isStored, merged } from "./merge.js";
import { objectName } from "./object-name.js";
import { always, apply, each, type Check, type Rule } from "./rule.js";

type Request = Parameters<KindCheck>[0];

/** What the server does with an object of one kind, in this order. */
export interface Kind {
  /** Fills in Go's defaults, and drops the fields of feature gates that are off. */
  readonly defaults?: Rule;
  /** The syntax of `metadata.name`. */
  readonly name: Check;
  /** Whether a finalizer may lack a domain, which few kinds allow. */
  readonly takesAnyFinalizer?: boolean;
  readonly rules?: Rule;
  /** What the server adds to an object that it has accepted, as far as a later update is held to it. */
  readonly stored?: Rule;
  /** What an update may not do. These rules see the result of the apply, and `Field.old`. */
  readonly changes?: Rule;
  /** What the server warns of in an object that it accepts. On an update these rules see what `changes` see. */
  readonly warnings?: Rule;
}

export function judge({ object, old, release, node, warnings }: Request, kind: Kind): Cause[] {
  const run = (rule: Rule, value: Json | undefined, previous?: Field): Field => {
    const root = new Field(value, { release, isUpdate: old !== undefined, causes: [], warnings, old: previous });
    apply(rule, root);
    return root;
  };
  const previous = old && run([kind.defaults, !isStored(old) && kind.stored], old);
  const complete = (value: Json): Json | undefined => run(kind.defaults, value, previous).value;
  const causesOf = (value: Json | undefined): Cause[] =>
    run(
      [
        { metadata: always(objectName(kind.name), { finalizers: !kind.takesAnyFinalizer && each(finalizer) }) },
        kind.rules,
      ],
      value,
      previous,
    ).run.causes;

  let next = complete(object);
  let causes = causesOf(next);
  if (old && previous) {
    next = complete(merged(previous.value, object, old, node));
    if (causes.length > 0) {
      // The old object may supply what the manifest leaves out, and the server bears with what it already holds.
      const remaining = summaries(causesOf(next));
      const tolerated = summaries(isStored(old) ? causesOf(previous.value) : []);
      causes = causes.filter((cause) => remaining.has(summary(cause)) && !tolerated.has(summary(cause)));
    }
    causes.push(...run(kind.changes, next, previous).run.causes);
  }
  if (warnings) run(kind.warnings, next, previous);
  return causes.filter(({ path }) => isDeclared(path, node));
}

/** A cause without its indexes, which a merge may shift. */
const summary = ({ field, message }: Cause): string => `${field.replace(/\[\d+\]/g, "")} ${message}`;
const summaries = (causes: readonly Cause[]): Set<string> => new Set(causes.map(summary));

/** Whether the input's release has the field. Nobody could satisfy a rule on one that it lacks. */
function isDeclared(path: Cause["path"], root: Typing): boolean {
  let node: Typing | undefined = root;
  for (const step of path) {
    if (node?.shape.preservesUnknown) return true;
    node = typeof step === "number" ? node?.children.items : node?.child(step);
  }
  return node !== undefined;
}
