import { fileURLToPath } from "node:url";

/** The installed package's folder. This module lies one level below it both as source and when bundled. */
export const PACKAGE_ROOT: string = fileURLToPath(new URL("..", import.meta.url));
