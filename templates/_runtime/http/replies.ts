import { HttpError } from "./error.js";
import { parseJson } from "./json.js";
import { isJson, labelOf, type Content, type Received } from "./operation.js";

const TEXT = /^(?:$|text\/|[^;]*[/+-](?:json|xml|yaml)\s*(?:;|$))/i;

/** What a decoder puts in place of bytes that are not text. */
const LOST = "\ufffd";

export function decoderFor(response: Response): InstanceType<typeof TextDecoder> {
  try {
    return new TextDecoder(/charset="?([\w-]+)/i.exec(labelOf(response))?.[1]);
  } catch {
    // The charset is unknown.
    return new TextDecoder();
  }
}

/** `fetch` says that a connection was lost with a `TypeError`, which has no `response`. An abort stays as it is. */
export function unlessCut<T>(reading: Promise<T>, response: Response): Promise<T> {
  return reading.catch((cause: unknown) => {
    throw cause instanceof TypeError ? new HttpError(response, undefined, "The reply broke off", { cause }) : cause;
  });
}

export async function contentOf(response: Response): Promise<[text: string, bytes: ArrayBuffer]> {
  const bytes = await response.arrayBuffer();
  const decoder = decoderFor(response);
  // Unless they stream, some versions of Node read windows-1252 as Latin-1, which has no "€".
  return [decoder.decode(bytes, { stream: true }) + decoder.decode(), bytes];
}

/** What a reply holds by its own word. Servers often label JSON as text, and a file too. */
function byLabel({ response, endpoint }: Received, text: string, bytes: ArrayBuffer): unknown {
  const type = labelOf(response);
  if (!text) return undefined;
  const isText = TEXT.test(type);
  try {
    if (isText && (/json/i.test(type) || /^\s*[{[]/.test(text))) return parseJson(text, endpoint);
  } catch {
    // It is not JSON after all.
  }
  return isText && !text.includes(LOST) ? text : new Blob([bytes], { type });
}

/** Rejects a reply that does not hold its type. The error's `response` can still be read. */
export function mismatch(received: Received, problem: string, text = "", bytes?: ArrayBuffer): never {
  const { endpoint, response } = received;
  throw new HttpError(
    bytes ? new Response(text ? bytes : null, response) : response,
    bytes && byLabel(received, text, bytes),
    `${endpoint}: the reply (${response.status}, ${labelOf(response) || "no type"}) ${problem}`,
  );
}

/** JSON, under any label. */
export const asJson: Content = {
  async read(received) {
    const content = await contentOf(received.response);
    let value: unknown;
    try {
      value = (received.parse ?? parseJson)(content[0], received.endpoint);
    } catch {
      mismatch(received, "should be JSON, and is not", ...content);
    }
    received.check?.(value, received);
    return value;
  },
};

/** For the type `unknown`. */
export const asAnything: Content = {
  read: async (received) => byLabel(received, ...(await contentOf(received.response))),
};

async function readText(received: Received, isQuoted: boolean, isNullable = false): Promise<unknown> {
  const [text, bytes] = await contentOf(received.response);
  if (text.includes(LOST) && !TEXT.test(labelOf(received.response))) {
    mismatch(received, "should be text, and is not", text, bytes);
  }
  const parsed = isQuoted ? byLabel(received, text, bytes) : text;
  if (parsed === null && !isNullable) mismatch(received, "should be a string, and is null", text, bytes);
  const value = typeof parsed === "string" || parsed === null ? parsed : text;
  received.check?.(value, received);
  return value;
}

export const asText: Content = { read: (received) => readText(received, false) };

/** A string that is declared as JSON. Spring and NestJS send it bare, and the first may even label that as JSON. */
export const asString: Content = { read: (received) => readText(received, isJson(labelOf(received.response))) };

export const asStringOrNull: Content = {
  read: (received) => readText(received, isJson(labelOf(received.response)), true),
};

export const asBlob: Content = { read: ({ response }) => response.blob() };

/** The call is over only when the reply is. What the server sent all the same stays in `response`. */
export const asNothing: Content = { read: async ({ response }) => void (await response.clone().arrayBuffer()) };
