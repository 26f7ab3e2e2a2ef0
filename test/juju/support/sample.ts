import { join } from "node:path";
import { readJson, ROOT } from "../../support/shared.js";

export const SAMPLE = readJson(join(ROOT, "inputs", "juju.json"));

/** Source that exports the client and the sample's facades. */
export const EVERYTHING = `
  export * from "./juju/client.js";
  export { default as AllWatcher } from "./juju/facades/all-watcher/index.js";
  export { default as Application } from "./juju/facades/application/index.js";
  export { default as Client } from "./juju/facades/client/index.js";
  export { default as ModelManager } from "./juju/facades/model-manager/index.js";
`;
