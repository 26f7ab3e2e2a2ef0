import { DEFAULT_OPTIONS } from "../../generator/config/options.js";
import { readGraph } from "../../generator/front-ends/index.js";
import { buildGraph } from "../../generator/pipeline/build-graph.js";

function through(stage) {
  return (values, options = {}) => {
    const schemas = values.map((value, index) => ({ value, origin: { file: `${index}.json` }, named: true }));
    const problems = [];
    const graph = stage({ schemas, docsFrom: [] }, { ...DEFAULT_OPTIONS, ...options }, (problem) =>
      problems.push(problem),
    );
    return { ...graph, ids: [...(graph?.decls.keys() ?? [])], codes: problems.map(({ code }) => code) };
  };
}

/** The graph of these documents as the front-ends leave it. */
export const read = through(readGraph);

/** The same, after the passes. */
export const built = through(buildGraph);

export const fieldOf = ({ type }, name) => type.fields.find((field) => field.name === name);

/** A Juju schema of one facade, whose method `Get` takes and gives the definition `T`. */
export function jujuSchema(T) {
  const part = { $ref: "#/definitions/T" };
  const Get = { properties: { Params: part, Result: part } };
  return [{ Name: "F", Version: 1, Schema: { properties: { Get }, definitions: { T } } }];
}
