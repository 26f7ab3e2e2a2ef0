import type { Options } from "../config/options.js";
import type { Graph } from "../graph/graph.js";
import type { Inputs } from "../pipeline/compile.js";
import type { Document } from "../reading/document.js";
import { groupBy } from "../support/collections.js";
import { isError, type Report } from "../support/diagnostics.js";
import { isJujuSchema, readJuju } from "./juju/index.js";
import { isKubernetesSchema, readKubernetes } from "./kubernetes/index.js";

const WHAT_WE_READ = "Give CustomResourceDefinitions, a Kubernetes OpenAPI document or a Juju facade schema.";

/** Whether any front-end knows the document. */
export function isSchema(document: Document): boolean {
  return isJujuSchema(document.value) || isKubernetesSchema(document);
}

/** Hands each document to the front-end that knows its content. Any other, such as a chart's Service, is skipped. */
export function readGraph({ schemas, docsFrom }: Inputs, options: Options, report: Report): Graph {
  let failed = false;
  const watch: Report = (diagnostic) => {
    failed ||= isError(diagnostic);
    report(diagnostic);
  };

  for (const [file, documents] of groupBy(schemas, ({ origin }) => origin.file)) {
    if (documents.some(isSchema)) continue;
    if (documents.some(({ named }) => named)) {
      watch({
        severity: "error",
        code: "not-a-schema",
        at: { file },
        message: "this holds no schema",
        hint: WHAT_WE_READ,
      });
    } else if (documents.every(({ value }) => value === null || typeof value === "string")) {
      // No other resource looks like this, but a schema does that was emptied, or left as a link or a Git LFS pointer.
      const hint = "It was skipped. If it should hold a schema, restore it.";
      watch({ severity: "warning", code: "empty-file", at: { file }, message: "is empty, or only plain text", hint });
    }
  }

  const definitions = readKubernetes(schemas.filter(isKubernetesSchema), options, watch);
  const facades = readJuju(
    schemas.filter(({ value }) => isJujuSchema(value)),
    docsFrom,
    watch,
  );
  if (!failed && definitions.size === 0 && facades.length === 0) {
    const at = schemas[0] && { file: schemas[0].origin.file };
    report({ severity: "error", code: "no-types", at, message: "the input defines no types", hint: WHAT_WE_READ });
  }
  return { definitions, facades };
}
