import { CodegenError, failure } from "../../support/diagnostics.js";
import type { Json } from "../../support/json.js";
import { positionOf } from "./decode.js";

const HTML = /^\s*(?=<[!?a-z])[^]{0,1000}?<(!doctype html|html|head|body|title|meta|script|h1|a)[\s>]/i;
const FENCE = /^(```|~~~)/m;

/** Parses a text, and if that gives a syntax error or bare prose, says what else the text is where that is plain. */
export async function unlessOtherFormat(
  text: string,
  file: string,
  parse: () => Json[] | Promise<Json[]>,
): Promise<Json[]> {
  let values: Json[];
  try {
    values = await parse();
  } catch (error) {
    throw (error instanceof CodegenError && otherFormat(text, file)) || error;
  }
  const other = typeof values[0] === "string" && otherFormat(text, file);
  if (other) throw other;
  return values;
}

/** The error for a text that is plainly HTML or Markdown. */
export function otherFormat(text: string, file: string): CodegenError | undefined {
  if (HTML.test(text)) {
    const hint =
      'Use the file itself, such as the "Raw" link on GitHub. A login or proxy page may also have come in its place.';
    return failure({ code: "html-page", message: "is an HTML page, not JSON or YAML", at: { file }, hint });
  }
  const fence = text.search(FENCE);
  if (fence === -1) return undefined;
  const hint = "Keep only the JSON or YAML between the fences.";
  return failure({
    code: "markdown-fence",
    message: "has a Markdown code fence",
    at: { file, ...positionOf(text, fence) },
    hint,
  });
}
