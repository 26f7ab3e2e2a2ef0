import { getSystemErrorMap } from "node:util";

/** The code of an error from Node, such as `ENOENT`. */
export function errorCode(error: unknown): unknown {
  return typeof error === "object" && error !== null && "code" in error ? error.code : undefined;
}

/** Why something failed, without Node's code, system call and path: "permission denied". */
export function reason(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const known = "errno" in error && typeof error.errno === "number" ? getSystemErrorMap().get(error.errno) : undefined;
  return known?.[1] ?? (error.message || String(errorCode(error) ?? error.name));
}
