import { tableOf } from "../../graph/graph.js";
import type { FrontEnd } from "../front-end.js";
import { findCrds, readCrd } from "./crd.js";
import { warnOfXrds } from "./crossplane.js";
import { mergeCrds, withCrds } from "./merge.js";
import { missingObjectMeta } from "./object-meta.js";
import { templatedName } from "./templated-name.js";

export const crds: FrontEnd = {
  marker: /CustomResourceDefinition|apiextensions\.k8s\.io|openAPIV3Schema/,
  knows: ({ value, origin }) => findCrds(value, origin).length > 0,
  refuses: templatedName,
  read(graph, { schemas }, _options, report) {
    warnOfXrds(schemas, report);
    const found = schemas.flatMap(({ value, origin }) => findCrds(value, origin));
    const versions = found.flatMap((crd) => readCrd(crd, report));
    const { decls, services } = withCrds(graph, mergeCrds(versions, report));
    const missing = missingObjectMeta(decls, report);
    return { decls: missing.length > 0 ? tableOf([...decls.values(), ...missing]) : decls, services };
  },
};
