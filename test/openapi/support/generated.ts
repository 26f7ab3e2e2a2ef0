import { layOutModels } from "../../../generator/back-ends/layout/index.js";
import { codegen, project } from "../../support/project.js";
import { load } from "../../support/typescript.js";
import { graphOf } from "../../validation/direct.js";
import { refTo } from "./judge.js";

/** Runs the command on a document, in a new project. */
export function generate(path) {
  const dir = project();
  return { dir, ...codegen(dir, [path, "--out", "out"]) };
}

/** From the name of each schema of a document to where its model is: `{ module, name }`. */
export function placesOf(document, names) {
  const layout = [...layOutModels(graphOf([document]), {}, () => {}).values()];
  const roots = layout.filter(({ definition }) => !definition.nestedIn);
  const byPointer = new Map(roots.map((placed) => [`#${placed.definition.origin.pointer}`, placed]));
  return new Map(
    names.map((name) => {
      const { module, inKind } = byPointer.get(decodeURIComponent(refTo(document, name)));
      return [name, { module: `./out/${module.replace(/\.ts$/, ".js")}`, name: inKind }];
    }),
  );
}

/** From each of those names to what has its `validate`. */
export async function loadModels(dir, places) {
  const lines = [...places.values()].map(
    ({ module, name }, index) => `export { ${name} as m${index} } from "${module}";`,
  );
  const loaded = await load(dir, lines.join("\n"));
  return new Map([...places.keys()].map((name, index) => [name, loaded[`m${index}`]]));
}
