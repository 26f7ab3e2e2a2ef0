import { ValidationError } from "./error.js";
import type { Schema } from "./schema.js";

export function validate(schema: Schema, value: unknown, _options?: { iterables?: boolean }): void {
  if (schema.type === "object" && (typeof value !== "object" || value === null)) {
    throw new ValidationError("value", [{ field: "<nil>", reason: "BadRequest", message: "must be an object" }]);
  }
}
