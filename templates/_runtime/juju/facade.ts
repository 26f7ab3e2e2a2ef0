import type { Facade, Sender } from "./call.js";

export { bindMethods, call, type Facade, type Request, type Sender } from "./call.js";

export interface FacadeClass {
  readonly NAME: string;
  readonly VERSION: number;
  /** It is given a `Sender` and the reply to the login. A class that was written for jujulib calls them otherwise. */
  new (transport: never, info: never): object;
}

/** The default export of a facade's `index.ts`, or the class of one version. */
export type FacadeChoice = FacadeClass | { readonly name: string; readonly versions: readonly FacadeClass[] };

/** A generated class keeps the types of its two arguments, and a class from elsewhere does not. */
type GeneratedClass = new <Transport extends Sender, Info>(
  transport: Transport,
  info: Info,
) => Facade & { _transport: Transport; _info: Info };

/** Those of `T` that are generated facades. `any` would pass for one, so it is ruled out at each level. */
type Generated<T> = unknown extends T
  ? never
  : T extends { readonly versions: readonly (infer Class)[] }
    ? Generated<Class>
    : Extract<T, GeneratedClass>;

declare global {
  interface Array<T> {
    // The standard two come first, so that a call that compiles without this file keeps its meaning.
    concat(...items: ConcatArray<T>[]): T[];
    concat(...items: (T | ConcatArray<T>)[]): T[];
    /** jujulib's facades have one type, so its users join lists of them. Here each has its own, which this keeps. */
    concat<More extends FacadeChoice>(
      this: [Generated<T | More>] extends [never] ? never : readonly FacadeChoice[],
      ...items: (More | ConcatArray<More>)[]
    ): (T | More)[];
    // `concat.apply` and `concat.call` go by whichever overload is last.
    concat(...items: (T | ConcatArray<T>)[]): T[];
  }
}
