import { essenceOf, isJson, own, type Format, type Operation } from "./operation.js";

function declaredFor({ replies }: Operation, { status }: Response): Readonly<Record<string, Format>> | undefined {
  return own(replies, String(status)) ?? own(replies, `${String(status)[0]}XX`) ?? own(replies, "default");
}

/** How the document says to read this reply. Nothing means that it declares no body. */
function formatOf(operation: Operation, response: Response): Format | undefined {
  if (!operation.replies) return "json";
  const declared = declaredFor(operation, response);
  const sent = essenceOf(response.headers.get("content-type") ?? "");
  if (!declared) return isJson(sent) ? "json" : sent.startsWith("text/") ? "text" : "bytes";
  const matching = own(declared, sent) ?? own(declared, sent.replace(/\/.*/, "/*")) ?? own(declared, "*/*");
  // Servers mislabel replies, and the types follow the document.
  return matching ?? Object.values(declared)[0];
}

export async function readReply(response: Response, operation: Operation): Promise<unknown> {
  const { method, path } = operation;
  if (response.status === 204 || method === "HEAD") return undefined;
  const format = formatOf(operation, response);
  if (format === undefined) {
    // The call is over only when the reply is. What the server sent all the same stays in `response`.
    await response.clone().arrayBuffer();
    return undefined;
  }
  if (format === "bytes") return response.blob();
  const text = await response.text();
  if (format === "text") return text;
  try {
    return text.trim() === "" ? undefined : JSON.parse(text);
  } catch (cause) {
    const sent = `${response.status}, ${response.headers.get("content-type") ?? "no type"}`;
    throw new SyntaxError(`${method} ${path}: the reply (${sent}) should be JSON, and is not`, { cause });
  }
}

/** Whether an error is declared as text or bytes, which openapi-fetch would parse as JSON or decode as text. */
export function isRawError(operation: Operation, response: Response): boolean {
  if (response.ok || !declaredFor(operation, response)) return false;
  const format = formatOf(operation, response);
  return format === "text" || format === "bytes";
}
