// Stands in for `import.meta.url` in the CommonJS bundles. One module asks for it, and gets its place as source.
import { pathToFileURL } from "node:url";

export const moduleUrl = pathToFileURL(`${__dirname}/../generator/support/package-root.ts`).href;
