import type { Report } from "../../diagnostics.js";
import type { Facade } from "../../graph/facade.js";
import { isList, isObject, type Json } from "../../json.js";
import type { Options } from "../../options.js";
import type { Document } from "../../reading/document.js";

export function isJujuSchema(value: Json): boolean {
  return isList(value) && value.some((entry) => isObject(entry) && "Name" in entry && "Schema" in entry);
}

export function readJuju(
  _schemas: readonly Document[],
  _docsFrom: readonly Document[],
  _options: Options,
  _report: Report,
): Facade[] {
  return [];
}
