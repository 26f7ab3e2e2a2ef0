import { copyTemplate } from "../printing/templates.js";
import type { BackEnd } from "./back-end.js";

/** Glue for other people's clients, emitted only on request because it imports them. */
export const printAdapters: BackEnd = (_graph, { clientNode }) => (clientNode ? [copyTemplate("client-node.ts")] : []);
