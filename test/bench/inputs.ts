import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir, writeFiles } from "../support/project.js";
import { readJson, shared } from "../support/shared.js";

const save = (name, content) => join(writeFiles(tempDir(), { [name]: content }), name);

function crdTexts(project) {
  const folder = shared("corpus", "crds", project);
  return readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
}

/** A project's CRDs as one stream, which every tool can read. */
export const crdStream = (project) => save("crds.yaml", crdTexts(project).join("\n---\n"));

/** Gives a CRD another group, and every description another word, so that no type is a duplicate of the original's. */
function unrelated(text, copy) {
  return text
    .replace(/^( {2}group: )/m, `$1copy${copy}.`)
    .replace(
      /^( *description: )(?:([|>]-?\n +)|(['"]?)(?=\S))/gm,
      (_, key, block, quote) => `${key}${block ?? quote}Copy${copy} `,
    );
}

export function copiesOf(project, count) {
  const texts = crdTexts(project);
  return save(
    "crds.yaml",
    Array.from({ length: count }, (_, copy) => texts.map((text) => unrelated(text, copy)))
      .flat()
      .join("\n---\n"),
  );
}

/** A folder of unrelated CRDs of about 30 kB each, as a Crossplane provider has. */
export function manyCrds(count) {
  const texts = crdTexts("flux");
  const files = Array.from({ length: count }, (_, index) => [
    `${index}.yaml`,
    unrelated(texts[index % texts.length], Math.floor(index / texts.length)),
  ]);
  return writeFiles(tempDir(), Object.fromEntries(files));
}

/** Kubernetes 1.34's definitions as one OpenAPI 3 file, without paths. */
export function kubernetesAsOpenApi3() {
  const { info, definitions } = readJson(shared("corpus", "kubernetes", "swagger-1.34.json"));
  const document = { openapi: "3.0.0", info, paths: {}, components: { schemas: definitions } };
  return save("openapi.json", JSON.stringify(document).replaceAll("#/definitions/", "#/components/schemas/"));
}
