import { HttpError } from "./error.js";

export interface AnyReply {
  readonly ok: boolean;
  readonly data?: unknown;
  readonly error?: unknown;
  readonly response: Response;
}

export type DataOf<Reply> = Reply extends { readonly ok: true; readonly data: infer Data } ? Data : never;

/** The `data` of a success. It rejects with an `HttpError` for a failure. */
export function unwrap<Reply extends AnyReply>(reply: Reply | Promise<Reply>): Promise<DataOf<Reply>>;
export async function unwrap(reply: AnyReply | Promise<AnyReply>): Promise<unknown> {
  const { ok, data, error, response } = await reply;
  if (ok) return data;
  // A query may hold a key.
  const url = response.url.replace(/\?.*/s, "") || "The server";
  throw new HttpError(response, error, `${url} answered ${response.status} ${response.statusText}`.trim());
}
