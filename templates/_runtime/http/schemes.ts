/** A value, or a function that is asked before each call that needs it. Nothing means that there is none. */
export type Credential<T> =
  Maybe<T> | ((needs: { readonly scopes: readonly string[] }) => Maybe<T> | Promise<Maybe<T>>);

type Maybe<T> = T | null | undefined;

export interface Login {
  readonly username: string;
  readonly password: string;
}

/** Where a credential goes. `prefix` is the word before it in `Authorization`. */
export interface Scheme {
  readonly id: string;
  readonly in: "header" | "query" | "cookie";
  readonly name: string;
  readonly prefix?: string;
}

/** Alternatives, each of which lists the schemes that it needs together, with their scopes. */
export type Requirement = readonly (readonly (readonly [scheme: string, ...scopes: string[]])[])[];

export interface Security {
  readonly schemes: readonly Scheme[];
  /** The document's own, for each operation that says nothing else. */
  readonly usual: Requirement;
  /** Each other requirement, with the operations that have it, such as `GET /pets`. */
  readonly others: readonly (readonly [Requirement, readonly string[]])[];
}
