import { copyTemplate } from "../../printing/templates.js";
import type { BackEnd } from "../back-end.js";
import { printKinds } from "./kinds.js";

/** Glue for `@kubernetes/client-node`, emitted only on request because it imports that package. */
export const printClientNode: BackEnd = (graph, options) => [
  copyTemplate("client-node.ts"),
  printKinds(graph, options),
];
