import { copyTemplate } from "../../printing/templates.js";
import type { BackEnd } from "../back-end.js";

/** Glue for `@kubernetes/client-node`, emitted only on request because it imports that package. */
export const printClientNode: BackEnd = () => [copyTemplate("client-node.ts")];
