import type { Statement } from "../../../printing/statement.js";
import { copyTemplate } from "../../../printing/templates.js";
import { BANNER } from "../../../support/banner.js";

export const PATHS = "paths.ts";

/**
 * The types that all methods use. They stand in `paths.ts`, so that output with no runtime code has them too. No name
 * there can hide one of them or a global: an import begins with `I` or `From`, and parameters end in their location.
 */
export function declareSharedTypes(): Statement {
  return { kind: "written", text: copyTemplate("paths-types.ts").text.slice(BANNER.length).trim() };
}
