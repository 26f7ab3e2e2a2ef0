import type { Options } from "../config/options.js";
import { EMPTY_GRAPH, type Graph } from "../graph/graph.js";
import type { Document } from "../reading/document.js";
import type { Expectation } from "../reading/parsing/index.js";
import { groupBy } from "../support/collections.js";
import { isError, type Report } from "../support/diagnostics.js";
import { isObject, type Json } from "../support/json.js";
import { refuseEndlessDecls } from "./cycles.js";
import { type FORMATS, listFormats } from "./formats.js";
import type { FrontEnd, Inputs } from "./front-end.js";
import { juju } from "./juju/index.js";
import { crds } from "./kubernetes/index.js";
import { newestKubernetes } from "./kubernetes/release.js";
import { openApi } from "./openapi/index.js";

const FRONT_ENDS: readonly FrontEnd[] = Object.values({ openApi, crds, juju } satisfies Record<
  keyof typeof FORMATS,
  FrontEnd
>);

/** What the parser needs to know of schemas. */
export const SCHEMAS: Expectation = {
  mayBe: (text) => FRONT_ENDS.some(({ marker }) => marker.test(text)),
  refuses: (document) => FRONT_ENDS.map(({ refuses }) => refuses?.(document)).find(Boolean),
  isYaml12: (value) => mayRefer({ value, origin: { file: "" }, named: true }),
};

export const REFERRED_FILES: Expectation = { mayBe: () => true, isYaml12: () => true };

/** Whether a document's `$ref`s may lead to other files. */
export function mayRefer(document: Document): boolean {
  return FRONT_ENDS.some(({ isStandard, knows }) => isStandard && knows(document));
}

const WHAT_WE_READ = `Give ${listFormats("or")}.`;

const RESTORE = "It was skipped. If it should hold a schema, restore it.";

/** What `curl` saves of a refusal, such as `404: Not Found`, or a resource that ends before its kind. */
function isRemnant(value: Json): boolean {
  const keys = isObject(value) ? Object.keys(value) : [];
  return (
    keys.length > 0 &&
    keys.every((key) => /^([45]\d\d|apiVersion|code|documentation_url|errors?|message|status)$/.test(key))
  );
}

/** Whether any front-end knows the document. */
export function isSchema(document: Document): boolean {
  return FRONT_ENDS.some(({ knows }) => knows(document));
}

/** Hands each document to the front-end that knows its content. Any other, such as a chart's Service, is skipped. */
export function readGraph(inputs: Inputs, options: Options, report: Report): Graph {
  const { schemas } = inputs;
  let failed = false;
  let hasOperations = false;
  const watch: Report = (diagnostic) => {
    failed ||= isError(diagnostic);
    hasOperations ||= diagnostic.code === "operations-left-out";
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
      watch({
        severity: "warning",
        code: "empty-file",
        at: { file },
        message: "is empty, or only plain text",
        hint: RESTORE,
      });
    } else if (documents.some(({ value }) => isRemnant(value))) {
      const message = "looks like a failed download, or a file that was cut short";
      watch({ severity: "warning", code: "remnant-file", at: { file }, message, hint: RESTORE });
    }
  }

  const graph = FRONT_ENDS.reduce((before, { read }) => read(before, inputs, options, watch), EMPTY_GRAPH);
  refuseEndlessDecls(graph, watch);
  if (!failed && graph.decls.size === 0 && graph.services.length === 0) {
    const at = schemas[0] && { file: schemas[0].origin.file };
    const hint = hasOperations ? "Add --operations, for the types that its paths write inline." : WHAT_WE_READ;
    report({ severity: "error", code: "no-types", at, message: "the input defines no types", hint });
  }
  const kubernetes = newestKubernetes(schemas);
  return kubernetes ? { ...graph, kubernetes } : graph;
}
