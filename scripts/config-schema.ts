// Writes config.schema.json from the table of settings: `npm run config-schema`. A test fails when it is out of date.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import { type Setting, SETTINGS } from "../generator/config/settings.js";

export function configSchema(): object {
  const keys = Object.entries<Setting>(SETTINGS).map(([key, { values, description }]) => {
    const described = v.pipe(values.schema, v.description(description));
    return [key, key === "input" || key === "out" ? described : v.optional(described)];
  });
  const targets = v.pipe(
    v.array(v.strictObject(Object.fromEntries(keys))),
    v.minLength(1),
    v.description("what to generate, with paths relative to this file"),
  );
  const version = v.optional(v.pipe(v.literal(1), v.description("the format of this config, which is 1 if left out")));
  const config = v.pipe(
    v.strictObject({ $schema: v.optional(v.string()), version, targets }),
    v.title("jukegen config"),
  );
  return toJsonSchema(config, { typeMode: "output" });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  writeFileSync("config.schema.json", JSON.stringify(configSchema(), null, 2));
}
