import * as assert from "uvu/assert";
import { fieldsAndReasons, generateModels } from "../models.js";
import { expressions, laterExpressions } from "./expressions.js";
import { formats } from "./formats.js";
import { messages, roots, schemas } from "./schemas.js";

/** CRDs of our own, with objects and what is wrong with each. Both validate() and a real server are held to them. */
export const CORNERS = { expressions, laterExpressions, formats, messages, roots, schemas };

export function generateCorners() {
  const items = Object.values(CORNERS).map(({ crd }) => crd);
  return generateModels(["crds.json"], { files: { "crds.json": { apiVersion: "v1", kind: "List", items } } });
}

/** `judge` gives an object's causes. */
export async function assertCorner({ samples, summarize = fieldsAndReasons }, judge) {
  const differences = [];
  for (const { name, object, expected } of samples) {
    const found = summarize(await judge(object));
    differences.push(
      ...found.filter((line) => !expected.includes(line)).map((line) => `${name}: unexpected ${line}`),
      ...expected.filter((line) => !found.includes(line)).map((line) => `${name}: missing ${line}`),
    );
  }
  assert.equal(differences, []);
}
