import type { Pass } from "../pass.js";

export const JUJU_PASSES: readonly Pass[] = [];
