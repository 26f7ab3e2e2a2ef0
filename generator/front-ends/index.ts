import type { Inputs } from "../compile.js";
import type { Report } from "../diagnostics.js";
import type { Graph } from "../graph/graph.js";
import type { Options } from "../options.js";
import { isJujuSchema, readJuju } from "./juju/index.js";

export function readGraph({ schemas, docsFrom }: Inputs, options: Options, report: Report): Graph {
  return {
    definitions: new Map(),
    facades: readJuju(
      schemas.filter(({ value }) => isJujuSchema(value)),
      docsFrom,
      options,
      report,
    ),
  };
}
