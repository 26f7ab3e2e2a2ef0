import { join } from "node:path";
import { validate } from "jukegen";
import { codegen, tempDir, writeFiles } from "../support/project.js";
import { WIDGET_CRD } from "./support.js";

export const SCHEMA = ["--schema", "crd.json"];
export const folder = (files) => writeFiles(tempDir(), { "crd.json": WIDGET_CRD, ...files });

/** The typed function on `in`, whose problems come back as `file:line:column field reason`. */
export async function check(files, options = () => ({})) {
  const dir = folder(files);
  const at = (path) => join(dir, path);
  const result = await validate({ paths: at("in"), schema: at("crd.json"), ...options(at) });
  const lineOf = ({ file, line, column, field, reason }) =>
    [`${file.slice(at("in/").length)}:${line}:${column}`, field, reason].filter(Boolean).join(" ");
  return {
    ...result,
    found: result.problems.map(lineOf),
    warned: result.warnings.map(lineOf),
    left: result.skipped.map(({ file, line, reason }) => `${file.slice(at("in/").length)}:${line} ${reason}`),
  };
}

/** Runs the command as if its output were a terminal. */
export function onTerminal(dir, args) {
  const node = ["--import", "data:text/javascript,process.stdout.isTTY = true"];
  return codegen(dir, ["validate", ...args], { node, env: { NO_COLOR: "1", TERM: "xterm" } });
}
