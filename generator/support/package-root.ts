import { fileURLToPath } from "node:url";

/** The installed package's folder. */
export const PACKAGE_ROOT: string = fileURLToPath(new URL("../..", import.meta.url));
