import { type EventType, loadAll, type State, YAMLException } from "js-yaml";
import { floatKey, TAG } from "../../../templates/_runtime/manifests/scalars.js";
import { failure, type Origin } from "../../support/diagnostics.js";
import { isObject, type Json } from "../../support/json.js";
import { LIMITS, pastLimit } from "../limits.js";
import { positionOf } from "./decode.js";
import { helmError, isTemplated } from "./helm.js";
import { KUBECTL_SCHEMA, YAML_12_SCHEMA } from "./yaml-scalars.js";

declare module "js-yaml" {
  interface LoadOptions {
    maxDepth?: number;
    maxTotalMergeKeys?: number;
  }
  interface State {
    tag: string | null;
    depth: number;
  }
}

const MERGE = Symbol("<<");
const COLON = /[ \t]*:[\s,\]}]/y;

export type Listener = (event: EventType, state: State) => void;

export interface YamlOptions {
  /** Whether to read YAML 1.2, in which `on` and every key are text, and not as kubectl does. */
  readonly yaml12?: boolean;
  /** Whether a key given twice is an error. Otherwise the last one wins. */
  readonly uniqueKeys?: boolean;
  /** Sees each node as it is read. */
  readonly observe?: Listener;
}

/** The documents of a YAML stream. Aliases are shared, not copied. */
export function parseYaml(stream: string, file: string, { yaml12, uniqueKeys, observe }: YamlOptions = {}): Json[] {
  // Files that were joined into one stream keep their byte-order marks.
  const text = stream.replaceAll("\n\uFEFF", "\n");
  refuseTooManyValues(text, file);
  const place = (offset: number): Origin => ({ file, ...positionOf(text, offset) });
  const fixMerges = !yaml12 && text.includes("<<") ? mergeFixer() : undefined;
  let nodes = 0;

  function listener(event: EventType, state: State): void {
    const { input, position, result } = state;
    if (event === "open") {
      // To js-yaml, `{{ .Values.name }}` is a map whose key is a map.
      if (input[position] === "{" && input[position - 1] === "{") throw helmError(place(position - 1));
      if (state.depth > LIMITS.depth + 2) throw pastLimit("depth", place(position));
    } else if (typeof result !== "string") {
      COLON.lastIndex = position;
      const isKey = COLON.test(input);
      if (isKey && yaml12 && state.kind === "scalar") state.result = wordBefore(input, position) ?? result;
      else if (isKey && typeof result === "object")
        throw invalid("a key must not be null, a list or a map", place(position));
      else if (state.tag === `${TAG}float`) {
        if (isKey) state.result = floatKey(result);
        else if (!Number.isFinite(result)) throw invalid("JSON has no infinity or NaN", place(position - 1));
      }
    }
    // A value comes with a key, and js-yaml may open a node twice. The exact count is taken from the tree.
    if (event === "open" && ++nodes > 3 * LIMITS.values) throw pastLimit("values", { file });
    fixMerges?.(event, state);
    observe?.(event, state);
  }

  try {
    const options = {
      schema: yaml12 ? YAML_12_SCHEMA : KUBECTL_SCHEMA,
      json: !uniqueKeys,
      maxDepth: Infinity,
      maxTotalMergeKeys: LIMITS.aliased,
      listener,
    };
    return loadAll(text, null, options) as Json[];
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const at = place(error.mark.position);
    if (error.reason.includes("maxTotalMergeKeys")) throw pastLimit("aliased", at);
    if (isTemplated(text, error.mark.position)) throw helmError(at);
    // Text copied from a web page has these, and the parser stumbles only later.
    const noBreak = text.slice(0, error.mark.position + 1).search(/^ *[\w-]*:?\xa0/m);
    const aside = noBreak === -1 ? "" : ` (line ${place(noBreak).line} has a no-break space)`;
    // The parser quotes what it took for an alias or a tag, which may be a password without its quotes.
    throw invalid(error.reason.replace(/:? (".*|(with |for )?!<.*)|: .*/s, "") + aside, at);
  }
}

function wordBefore(text: string, end: number): string | undefined {
  return /[-+.\w~]+$/.exec(text.slice(Math.max(0, end - 100), end))?.[0];
}

/** Parsing that many would take seconds. Each of these marks comes with a value, and prose has far fewer of any. */
export function refuseTooManyValues(text: string, file: string): void {
  if (text.length <= 2 * LIMITS.values) return;
  for (const marks of [/[:-]\s/g, /,/g]) {
    for (let count = 0; marks.test(text);) if (++count > LIMITS.values) throw pastLimit("values", { file });
  }
}

function invalid(why: string, at: Origin): Error {
  const hint = why.startsWith("null byte")
    ? "Save it as UTF-8, or as UTF-16 with a byte-order mark."
    : "Mend the syntax at that place or just before it. Text with special characters needs quotes.";
  return failure({ code: "bad-yaml", message: `is not valid YAML: ${why}`, at, hint });
}

/** For kubectl, `<<` overrides the keys written before it. For js-yaml it never does, so such a map is filled again. */
function mergeFixer(): Listener {
  const open: unknown[][] = [];
  return (event, state) => {
    if (event === "open") return void open.push([]);
    const children = open.pop() ?? [];
    open.at(-1)?.push(state.tag === `${TAG}merge` ? MERGE : state.result);
    if (state.kind !== "mapping" || children.length % 2 === 1 || children.lastIndexOf(MERGE) < 2) return;

    const entries: [string, unknown][] = [];
    for (let index = 0; index < children.length; index += 2) {
      const [key, value] = [children[index], children[index + 1]];
      if (key !== MERGE) entries.push([String(key), value === MERGE ? "<<" : value]);
      else
        for (const map of [value].flat().filter(isObject).reverse())
          for (const entry of Object.entries(map)) entries.push(entry);
    }
    for (const [key, value] of entries) Object.defineProperty(state.result, key, { value });
  };
}
