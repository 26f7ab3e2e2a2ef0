import { closest } from "fastest-levenshtein";
import { inside } from "../../../support/diagnostics.js";
import type { Cursor } from "../../json-schema/cursor.js";

const OPERATION =
  "tags summary description externalDocs operationId parameters requestBody responses deprecated security";

/** The keys that are read, or that only describe: in Swagger 2, and in OpenAPI 3. */
const KEYS = {
  "an operation": [`${OPERATION} consumes produces schemes`, `${OPERATION} callbacks servers`],
  "a response": ["description schema headers examples", "summary description headers content links"],
  "a request body": ["description content required", "description content required"],
} as const;

/** A misspelt or misplaced key would cost a method its body or its reply without a word. */
export function warnOfStrayKeys({ value, origin, report }: Cursor, what: keyof typeof KEYS, version: string): void {
  const known = KEYS[what][parseFloat(version) < 3 ? 0 : 1].split(" ");
  const stray = Object.keys(value).filter((one) => !known.includes(one) && !one.startsWith("x-"));
  if (what === "a response" && stray.includes("type") && stray.includes("properties")) {
    const message = "this is a schema, but it is used as a response, so the reply has no type";
    const hint = `Put it, or the $ref to it, under the response's "${known.includes("content") ? "content" : "schema"}". If the document is not yours, --overlay can do that.`;
    report({ severity: "warning", code: "unknown-key", message, at: origin, hint });
    return;
  }
  for (const key of stray) {
    report({
      severity: "warning",
      code: "unknown-key",
      message: `${what} has no key ${JSON.stringify(key)} in this version of OpenAPI, so it is ignored`,
      at: inside(origin, key),
      hint:
        key === "schema" && known.includes("content")
          ? 'Put it under "content" and a media type, such as application/json.'
          : `The nearest is "${closest(key, known)}".`,
    });
  }
}
