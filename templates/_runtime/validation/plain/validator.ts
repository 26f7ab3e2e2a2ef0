import { validatorOf, type Validator } from "../../validator.js";
import { Node } from "./node.js";
import type { Schema } from "./schema.js";
import { validate } from "./validate.js";

export function validator<T>(schema: Schema): Validator<T> {
  let node: Node | undefined;
  return validatorOf((value) => validate((node ??= Node.of(schema)), value, false));
}
