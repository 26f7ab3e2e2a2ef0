// The output has its own version of this module, which says what its documents say.
import type { Security } from "./schemes.js";

export interface Credentials {}

export const SECURITY: Security = { schemes: [], usual: [], others: [] };
