/** What any call takes beside its parameters and its body, such as `signal`. */
export interface HttpOptions extends Omit<RequestInit, "method" | "body" | "window"> {
  baseUrl?: string;
  fetch?: (request: Request) => Promise<Response>;
}

/** A body that is sent as it is. */
export type HttpBytes = Blob | ArrayBuffer | ArrayBufferView | ReadableStream;

type Digit = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9;
type Numbers<Text> = [Text] extends [`${infer Status extends number}`] ? Status : never;

// Only a union keeps its name in a hover, in place of its hundreds of numbers. So this one is made of two halves.
/** Every status that begins with one of these digits, except those that have a type of their own. */
export type HttpStatus<First extends number, Except = never> =
  | Exclude<Numbers<`${First}${0 | 1 | 2 | 3 | 4}${Digit}`>, Except>
  | Exclude<Numbers<`${First}${5 | 6 | 7 | 8 | 9}${Digit}`>, Except>;

/** A reply with a status from 200 to 299. */
export interface HttpSuccess<Status, Body> {
  ok: true;
  data: Body;
  error?: undefined;
  status: Status;
  response: Response;
}

/** A reply with any other status. */
export interface HttpFailure<Status, Body> {
  ok: false;
  data?: undefined;
  error: Body;
  status: Status;
  response: Response;
}

/** How to read a success, whatever the document says. */
export type HttpParseAs = "json" | "text" | "blob" | "arrayBuffer" | "stream";

interface Parsed<Status, Body, Item> {
  json: [Status] extends [204] ? Body : [Body] extends [string | Blob | undefined] ? unknown : Body;
  text: string;
  blob: Blob;
  arrayBuffer: ArrayBuffer;
  stream: Response["body"];
  items: AsyncIterableIterator<Item>;
}

/** A reply whose success was read as `parseAs` says. */
export type HttpParsed<Reply, As extends HttpParseAs | "items", Item = unknown> =
  Reply extends HttpSuccess<infer Status, infer Body> ? HttpSuccess<Status, Parsed<Status, Body, Item>[As]> : Reply;

/** A server-sent event. */
export interface HttpEvent<Name, Data> {
  /** Its name, or `message` if it has none. */
  event: Name;
  /** The last id that the stream gave, to resume from. */
  id: string | undefined;
  data: Data;
}
