import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { readJson, ROOT } from "./shared.js";

const FOLDER = join(ROOT, "test", "cases");

/** Where the type that a case is about is generated: by its kind, or by its name in an OpenAPI document. */
function placeOf({ apiVersion, kind, type }) {
  if (!type)
    return { typeName: kind, folder: apiVersion, module: `${apiVersion.includes("/") ? "" : "core/"}${apiVersion}` };
  const parts = type.split(".");
  const typeName = parts.pop();
  const folder = [parts.slice(0, 2).reverse().join(".") || "definitions", ...parts.slice(2)].join("/");
  return { typeName, folder, module: folder.replace(/[^/]*$/, (stem) => stem.replaceAll(".", "_2e_")) };
}

/** Each folder of `test/cases`, with its values and the keys of a target that generates it. */
export const CASES = readdirSync(FOLDER).map((name) => {
  const values = readJson(join(FOLDER, name, "values.json"));
  const input = ["input.yaml", "input.json", "inputs"].map((file) => join(FOLDER, name, file)).filter(existsSync);
  const [flag, value] = values.args ?? [];
  const target = { input, ...(flag && { [flag.slice(2)]: value }) };
  return { name, rejectByValidate: [], ...values, ...placeOf(values), target };
});
