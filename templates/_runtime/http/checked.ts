import { ValidationError } from "../validation/error.js";
import { Node } from "../validation/plain/node.js";
import type { Schema } from "../validation/plain/schema.js";
import { validate } from "../validation/plain/validate.js";
import type { Content } from "./operation.js";

const WAY_OUT = "If the server is right, correct the document with an overlay: --overlay FILE.";

/** Rejects a value that departs from its schema, with a `ValidationError` that also has the `response`. */
export function checked(content: Content, schema: Schema, operation: string): Content {
  return {
    ...content,
    check(value, { endpoint, response }) {
      try {
        validate(Node.of(schema), value, false);
      } catch (refusal) {
        if (!(refusal instanceof ValidationError)) throw refusal;
        const error = new ValidationError(`reply to ${operation} (${endpoint})`, refusal.errors);
        error.message += `\n${WAY_OUT}`;
        throw Object.defineProperty(error, "response", { value: response });
      }
    },
  };
}
