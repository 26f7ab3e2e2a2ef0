import { execFile } from "node:child_process";
import { failure } from "../../../support/diagnostics.js";
import { errorCode, reason } from "../../../support/system-errors.js";
import { LIMITS, pastLimit } from "../../limits.js";
import { withoutCredentials } from "../input-kind.js";

const TIME_LIMIT_S = 60;

/** The JSON at a path of the server, which must have this key. */
export async function ask<Answer>(source: string, path: string, key: keyof Answer): Promise<Answer> {
  const bytes = await kubectl(source, path);
  try {
    const answer: Answer = JSON.parse(bytes.toString());
    if (answer[key]) return answer;
  } catch {
    // Reported below, like any other answer that no API server would give.
  }
  const hint = "Check that the context points at a Kubernetes API server, 1.24 or later.";
  throw failure({
    code: "cluster-failed",
    message: `gave an unexpected answer for ${path}`,
    at: { file: source },
    hint,
  });
}

export function kubectl(source: string, path: string): Promise<Buffer> {
  const context = source.slice("cluster:".length);
  const args = [...(context ? [`--context=${context}`] : []), "get", "--raw", path];
  const options = { encoding: "buffer", maxBuffer: LIMITS.bytes, timeout: TIME_LIMIT_S * 1000 } as const;
  const at = { file: source };
  return new Promise((resolve, reject) => {
    const child = execFile("kubectl", args, options, (error, stdout, stderr) => {
      if (!error) return resolve(stdout);
      if (errorCode(error) === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER") return reject(pastLimit("bytes", at));
      const why = error.killed ? `no answer in ${TIME_LIMIT_S} s` : stderr.toString().trim() || reason(error);
      const hint =
        errorCode(error) === "ENOENT"
          ? "Install kubectl, and put it on the PATH."
          : `Check that this works: kubectl ${args.slice(0, -1).join(" ")} ${path.replace(/\?.*/, "")}`;
      const message = `kubectl failed: ${why.replace(/\w+:\/\/[^\s"]+/g, withoutCredentials)}`;
      reject(failure({ code: "cluster-failed", message, at, hint }));
    });
    // A prompt for a password would otherwise wait unseen.
    child.stdin?.end();
  });
}
