// Under --no-client the facades import only this, so it keeps to ES2019 and TypeScript 4.9.

/** A request frame, less the `request-id` that the transport adds. */
export type Request = {
  type: string;
  version: number;
  request: string;
  params?: unknown;
  /** Which watcher is meant. */
  id?: string;
};

/** What a facade needs of its transport. The client has one, and so has jujulib. */
export interface Sender {
  write(request: Request, resolve: (response: unknown) => void, reject: (error: Error) => void): void;
}

/** A transport that leaves the type of a response to its caller, as jujulib's does. A subclass's methods can use it. */
export interface TypedSender {
  write<Result>(request: Request, resolve: (response: Result) => void, reject: (error: Error) => void): void;
}

/** What every facade has beside its methods. */
export interface Facade {
  readonly NAME: string;
  readonly VERSION: number;
  readonly _transport: Sender;
}

export function call<Result>(
  { NAME, VERSION, _transport }: Facade,
  method: string,
  { params, id }: Pick<Request, "params" | "id">,
): Promise<Result> {
  const request: Request = { type: NAME, version: VERSION, request: method };
  if (params !== undefined) request.params = params;
  if (id !== undefined) request.id = id;
  // A reply is not checked: its type is the schema's word for it.
  return new Promise((resolve, reject) => _transport.write(request, (response) => resolve(response as Result), reject));
}

/** Lets a method be passed around without its facade. A subclass's method wins over the one that it overrides. */
export function bindMethods(facade: object): void {
  let owner: object = Object.getPrototypeOf(facade);
  for (; owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
    const bound = Object.getOwnPropertyNames(facade);
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
      if (typeof value !== "function" || name === "constructor" || bound.includes(name)) continue;
      Object.defineProperty(facade, name, { value: value.bind(facade), writable: true, configurable: true });
    }
  }
}
