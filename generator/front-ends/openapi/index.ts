import { tableOf } from "../../graph/graph.js";
import type { FrontEnd } from "../front-end.js";
import { isOpenApi, readOpenApi } from "./definitions.js";
import { mergeRepeats } from "./merge.js";

export const openApi: FrontEnd = {
  marker: /(?<!\w)(swagger|openapi|definitions|components)["']?\s*:/,
  knows: ({ value }) => isOpenApi(value),
  read(graph, { schemas }, { packages }, report) {
    const documents = schemas.flatMap(({ value, origin }) => (isOpenApi(value) ? [{ value, origin }] : []));
    const decls = mergeRepeats(readOpenApi(documents, Object.keys(packages), report), report);
    return { ...graph, decls: tableOf([...graph.decls.values(), ...decls]) };
  },
};
