import { count } from "./demands.js";
import { MAX_CAUSES, type Cause, type Place } from "./error.js";
import type { Json } from "./json.js";
import { dotted, NO_FIELD, type Path } from "./path.js";

const MAX_SHOWN = 300;

/** A value as it stands in a message. */
export function show(value: Json): string {
  const text = JSON.stringify(value);
  return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;
}

/** Adds a cause, unless there are already more than will be shown. */
export function note(causes: Cause[], cause: Cause): void {
  if (causes.length <= MAX_CAUSES) causes.push(cause);
}

export function placeOf(...path: Path): Place {
  return { field: dotted(path), path };
}

/** A member of the value at `place`. The server's field ends at `key`, where the path may go further. */
export function below({ field, path }: Place, key: string, ...further: Path): Place {
  return { field: field === NO_FIELD ? key : `${field}.${key}`, path: [...path, key, ...further] };
}

export function invalid({ field, path }: Place, value: Json, detail: string): Cause {
  return { field, path, reason: "FieldValueInvalid", message: `Invalid value: ${show(value)}: ${detail}` };
}

export function required({ field, path }: Place, detail?: string): Cause {
  return {
    field,
    path,
    reason: "FieldValueRequired",
    message: detail ? `Required value: ${detail}` : "Required value",
    keyword: "required",
  };
}

export function notSupported({ field, path }: Place, value: Json, supported: readonly Json[]): Cause {
  const values = supported.map((item) => JSON.stringify(typeof item === "string" ? item : JSON.stringify(item)));
  const message = `Unsupported value: ${show(value)}: supported values: ${values.join(", ")}`;
  return { field, path, reason: "FieldValueNotSupported", message, keyword: "enum", limit: supported };
}

export function tooLong({ field, path }: Place, limit: number): Cause {
  return {
    field,
    path,
    reason: "FieldValueTooLong",
    message: `Too long: may not be more than ${count(limit, "byte")}`,
    keyword: "maxLength",
    limit,
  };
}

export function tooMany({ field, path }: Place, size: number, limit: number): Cause {
  const message = `Too many: ${size}: must have at most ${count(limit, "item")}`;
  return { field, path, reason: "FieldValueTooMany", message, keyword: "maxItems", limit };
}

export function unknownField({ field, path }: Place): Cause {
  return {
    field,
    path,
    reason: "UnknownField",
    message: `unknown field ${JSON.stringify(field)}`,
    keyword: "additionalProperties",
  };
}

export function badRequest(message: string, path: Path): Cause {
  return { field: "", path, reason: "BadRequest", message };
}
