import type { Origin } from "../../support/diagnostics.js";
import { isList, type Json } from "../../support/json.js";
import { LIMITS, pastLimit } from "../limits.js";

export function mayHaveAliases(yaml: string): boolean {
  return yaml.includes("*") && /[\s[{,]\*\S/.test(yaml);
}

/** Refuses a file whose documents, with every alias expanded, pass a limit. It stops as soon as one is passed. */
export function measure(documents: readonly Json[], at: Origin, hasAliases: boolean): void {
  measurer(at)(documents, hasAliases);
}

/** The same, for a file that is parsed in parts. */
export function measurer(at: Origin): (documents: readonly Json[], hasAliases: boolean) => void {
  let seen: Set<object> | undefined;
  let values = 0;
  let aliased = 0;
  let characters = 0;

  function visit(value: Json | undefined, depth: number, isCopy: boolean): void {
    if (++values > LIMITS.values) throw pastLimit("values", at);
    if (typeof value === "string") characters += value.length;
    if ((isCopy && ++aliased > LIMITS.aliased) || characters > LIMITS.bytes) throw pastLimit("aliased", at);
    if (typeof value !== "object" || value === null) return;
    if (depth > LIMITS.depth) throw pastLimit("depth", at);

    const copies = isCopy || (seen?.has(value) ?? false);
    if (!copies) seen?.add(value);
    if (isList(value)) {
      for (const item of value) visit(item, depth + 1, copies);
    } else {
      for (const key in value) {
        characters += key.length;
        visit(value[key], depth + 1, copies);
      }
    }
  }

  return (documents, hasAliases) => {
    seen = hasAliases ? new Set() : undefined;
    for (const document of documents) visit(document, 1, false);
  };
}
