import { join, resolve } from "node:path";
import { clearConfigCache, format, type Options, resolveConfig } from "prettier";
import { failure } from "../support/diagnostics.js";
import { sha256 } from "../support/digest.js";
import type { OutputFile } from "../support/output-file.js";
import { reason } from "../support/system-errors.js";

/** The options that the user's own `prettier --write` would apply to a file there, overrides and EditorConfig included. */
async function optionsFor(path: string): Promise<Options> {
  return (await resolveConfig(resolve(path), { editorconfig: true })) ?? {};
}

export async function formatFiles(
  files: readonly OutputFile[],
  out: string,
  progress: (activity: string) => void,
): Promise<OutputFile[]> {
  await clearConfigCache();
  const formatted: OutputFile[] = [];
  for (const { path, text } of files) {
    progress(`Formatting ${out}: ${formatted.length + 1} of ${files.length}`);
    const file = join(out, path);
    try {
      formatted.push({ path, text: await format(text, { ...(await optionsFor(file)), filepath: resolve(file) }) });
    } catch (error) {
      const hint = "Mend the prettier config that applies to this file, or leave out --format.";
      throw failure({ code: "format-failed", message: `prettier failed: ${reason(error)}`, at: { file }, hint });
    }
  }
  return formatted;
}

/** A digest of how these files would be formatted. A plugin's code can change unseen, so with one there is none. */
export async function describeStyle(paths: readonly string[], out: string): Promise<string | undefined> {
  await clearConfigCache();
  const styles = await Promise.all(paths.map((path) => optionsFor(join(out, path)))).catch(() => undefined);
  return !styles || styles.some(({ plugins }) => plugins?.length) ? undefined : sha256(JSON.stringify(styles));
}
