// node --import tsx test/operations/large-documents.ts [DOCUMENT...]: what corpus.test.ts checks, on documents that are
// too large for every run. Without arguments they are GitHub's, Stripe's and Kubernetes'.
import { resolve } from "node:path";
import { gitHub, stripe } from "../openapi/support/documents.js";
import { mustCodegen, project } from "../support/project.js";
import { shared } from "../support/shared.js";
import { mustCompile } from "../support/typescript.js";
import { assertEveryOperation } from "./support/coverage.js";

const given = process.argv.slice(2).map((path) => resolve(path));
const documents =
  given.length > 0 ? given : [gitHub().path, stripe().path, shared("corpus", "kubernetes", "swagger-1.34.json")];

for (const document of documents) {
  const dir = project();
  for (const emit of ["models", "interfaces"])
    mustCodegen(dir, [document, "--out", emit, "--emit", emit, "--operations"]);
  mustCompile(dir);
  console.log(`${document}: ${await assertEveryOperation(document, dir, "models")} operations, each with a method`);
}
