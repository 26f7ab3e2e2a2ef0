import { validatorOf, type Validator } from "../../validator.js";
import { ValidationError } from "../error.js";
import type { Schema } from "./schema.js";
import { refusalOf } from "./validate.js";

/** The server meets a Quantity, a Time or a map only as a field of an object, so it is judged as one. */
export function validator<T>(schema: Schema): Validator<T> {
  const holder: Schema = () => ({
    dialect: "built-in",
    type: "object",
    properties: { value: schema },
    required: ["value"],
  });
  return validatorOf((value) => {
    const causes = refusalOf(holder, { value })?.causes.map(({ field, path, ...cause }) => ({
      field: field.replace(/^value\.?/, ""),
      path: path.slice(1),
      ...cause,
    }));
    if (causes) throw new ValidationError("value", causes);
  });
}
