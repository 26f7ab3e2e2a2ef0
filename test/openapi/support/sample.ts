import { mustCodegen, project } from "../../support/project.js";
import { load } from "../../support/typescript.js";

export const ref = (name) => ({ $ref: `#/components/schemas/${name}` });

export const documentOf = (schemas, openapi = "3.1.0") => ({
  openapi,
  info: { title: "Sample", version: "1" },
  paths: {},
  components: { schemas },
});

/** Generates a document of these schemas into a new project's `out`, and loads all that its index exports. */
export async function sample(schemas, files = {}) {
  const dir = project({ "api.json": documentOf(schemas), ...files });
  const { stderr } = mustCodegen(dir, ["api.json", "--out", "out"]);
  const source = 'export * from "./out/definitions/index.js"; export * from "./out/_runtime/index.js";';
  return { dir, stderr, models: await load(dir, source) };
}
