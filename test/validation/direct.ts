import { DEFAULT_OPTIONS } from "../../generator/config/options.js";
import { apiVersionOf } from "../../generator/graph/decl.js";
import { buildGraph } from "../../generator/pipeline/build-graph.js";
import { judgeOf } from "../../generator/validation/run.js";

export const OPTIONS = DEFAULT_OPTIONS;

export function graphOf(values) {
  const schemas = values.map((value) => ({ value, origin: { file: "input.json" }, named: true }));
  return buildGraph({ schemas, docsFrom: [] }, OPTIONS, ({ severity, message }) => {
    if (severity === "error") throw new Error(message);
  });
}

/** A function from an object to its causes, with nothing generated. */
export function runJudge(values, options = {}, warnings = []) {
  const graph = graphOf(values);
  const judge = judgeOf(graph, { ...OPTIONS, ...options }, (warning) => warnings.push(warning));
  const kinds = [...graph.decls.values()].filter(({ resource }) => resource);
  const ids = new Map(kinds.map(({ id, resource }) => [`${apiVersionOf(resource)} ${resource.kind}`, id]));
  return (value, how) => judge(ids.get(`${value.apiVersion} ${value.kind}`), value, how);
}
