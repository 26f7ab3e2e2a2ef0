import type { Cause } from "./error.js";
import type { Json } from "./json.js";

const MAX_SHOWN = 300;

/** A value as it stands in a message. */
export function show(value: Json): string {
  const text = JSON.stringify(value);
  return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;
}

export function invalid(field: string, value: Json, detail: string): Cause {
  return { field, reason: "FieldValueInvalid", message: `Invalid value: ${show(value)}: ${detail}` };
}

export function required(field: string, detail?: string): Cause {
  return { field, reason: "FieldValueRequired", message: detail ? `Required value: ${detail}` : "Required value" };
}

export function notSupported(field: string, value: Json, supported: readonly Json[]): Cause {
  const values = supported.map((item) => JSON.stringify(typeof item === "string" ? item : JSON.stringify(item)));
  const message = `Unsupported value: ${show(value)}: supported values: ${values.join(", ")}`;
  return { field, reason: "FieldValueNotSupported", message };
}

export function tooLong(field: string, limit: number): Cause {
  return { field, reason: "FieldValueTooLong", message: `Too long: may not be more than ${count(limit, "byte")}` };
}

export function tooMany(field: string, size: number, limit: number): Cause {
  const message = `Too many: ${size}: must have at most ${count(limit, "item")}`;
  return { field, reason: "FieldValueTooMany", message };
}

export function unknownField(field: string): Cause {
  return { field, reason: "UnknownField", message: `unknown field ${JSON.stringify(field)}` };
}

export function badRequest(message: string): Cause {
  return { field: "", reason: "BadRequest", message };
}

function count(amount: number, unit: string): string {
  return `${amount} ${unit}${amount === 1 ? "" : "s"}`;
}
