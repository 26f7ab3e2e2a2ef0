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

/** What every facade has beside its methods. */
export interface Facade {
  readonly NAME: string;
  readonly VERSION: number;
  readonly _transport: Sender;
}

export interface FacadeClass {
  readonly NAME: string;
  readonly VERSION: number;
  /** It is given a `Sender` and the reply to the login. A class that was written for jujulib calls them otherwise. */
  new (transport: never, info: never): object;
}

/** The default export of a facade's `index.ts`, or the class of one version. */
export type FacadeChoice = FacadeClass | { readonly name: string; readonly versions: readonly FacadeClass[] };

declare global {
  interface Array<T> {
    /** jujulib's facades have one type, so its users join lists of them. Here each has its own, which this keeps. */
    concat<More extends FacadeChoice = never>(
      this: readonly FacadeChoice[],
      ...items: (More | ConcatArray<More>)[]
    ): (T | More)[];
    // The standard two again, since `concat.apply` and `concat.call` go by whichever overload is last.
    concat(...items: ConcatArray<T>[]): T[];
    concat(...items: (T | ConcatArray<T>)[]): T[];
  }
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
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
      if (typeof value !== "function" || name === "constructor" || Object.hasOwn(facade, name)) continue;
      Object.defineProperty(facade, name, { value: value.bind(facade), writable: true, configurable: true });
    }
  }
}
