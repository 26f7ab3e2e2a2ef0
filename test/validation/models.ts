import { readdirSync } from "node:fs";
import { join } from "node:path";
import { mustCodegen, project } from "../support/project.js";
import { crd, object } from "../support/schemas.js";
import { load } from "../support/typescript.js";

/** Generates models into a new project's `out`. `target` holds further keys of the config. */
export function generateModels(input, { files = {}, target = {} } = {}) {
  const dir = project({ ...files, "jukegen.config.json": { targets: [{ input, out: "out", ...target }] } });
  const { stderr } = mustCodegen(dir, []);
  return { dir, stderr };
}

/** Loads every kind of a project, and gives a function from an object to its causes, which are none if it passes. */
export async function loadJudge(dir) {
  const indexes = readdirSync(join(dir, "out"), { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => path.endsWith("/index.ts") && !path.startsWith("_"));
  const folders = await load(dir, indexes.map((path, n) => `export * as f${n} from "./out/${path}";`).join("\n"));
  const models = Object.values(folders).flatMap((folder) => Object.values(folder));
  const kinds = new Map(models.map((model) => [`${model.apiVersion} ${model.kind}`, model]));
  return (value, options) => causesOf(() => kinds.get(`${value.apiVersion} ${value.kind}`).validate(value, options));
}

export function causesOf(validate) {
  try {
    validate();
    return [];
  } catch (error) {
    if (error.name !== "ValidationError") throw error;
    return error.errors;
  }
}

/** Causes as sorted `field reason` lines, without the server's remark that it has skipped the rules. */
export function fieldsAndReasons(causes) {
  const real = causes.filter(({ message }) => !message.includes("some validation rules were not checked"));
  return [...new Set(real.map(({ field, reason }) => `${field} ${reason}`))].sort();
}

/** A CRD for `example.com/v1`, whose root has these properties. */
export function crdOf(kind, properties, { root, version, scope = "Namespaced" } = {}) {
  const made = crd(kind, properties, { schema: { openAPIV3Schema: object(properties, root) }, ...version });
  return { ...made, spec: { ...made.spec, scope } };
}

export const objectOf = (kind, body) => ({ apiVersion: "example.com/v1", kind, metadata: { name: "sample" }, ...body });
