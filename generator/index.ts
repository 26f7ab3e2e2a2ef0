export { CodegenError, type Diagnostic, type Origin } from "./diagnostics.js";
export { generate, type Target } from "./generate.js";
