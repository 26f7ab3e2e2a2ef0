export { type Config, defineConfig, type Input, type Target } from "./config/target.js";
export { CodegenError, type Diagnostic, type Origin } from "./support/diagnostics.js";
export { generate, type Generated } from "./commands/generate-api.js";
