// Stands in for `import.meta.url` in the CommonJS bundles.
import { pathToFileURL } from "node:url";

export const moduleUrl = pathToFileURL(__filename).href;
