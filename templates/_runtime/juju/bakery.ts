import { isObject, textOf } from "./json.js";

/** What the client needs in order to log in with macaroons. A `Bakery` of `@canonical/macaroon-bakery` has it. */
export interface Bakery {
  /** Calls `onSuccess` with the macaroon and then its discharges, each as JSON. */
  discharge(
    macaroon: unknown,
    onSuccess: (macaroons: readonly unknown[]) => void,
    onFailure: (reason: unknown) => void,
  ): void;
  /** Keeps macaroons for the next login, by URL. Without it, each login needs a discharge. */
  readonly storage?:
    | {
        get(key: string): string | null | undefined;
        set(key: string, value: string): void;
      }
    | undefined;
}

export function discharge(bakery: Bakery, macaroon: unknown): Promise<readonly unknown[]> {
  // Version 3 of the bakery's protocol wraps the macaroon, and its JavaScript library reads only a bare one.
  const bare = isObject(macaroon) && isObject(macaroon["m"]) ? macaroon["m"] : macaroon;
  return new Promise((...settle) => bakery.discharge(bare, ...settle));
}

/** A bakery fails with text, with an `Error`, or with the discharger's own `{ Code, Message }`. */
export function describeFailure(reason: unknown): string {
  return (isObject(reason) ? textOf(reason["Message"] ?? reason["message"]) : textOf(reason)) || "it gave no reason";
}

/** In jujulib's format, so that a login outlives the move from its client to this one. */
export function storeMacaroons({ storage }: Bakery, url: string, macaroons: readonly unknown[]): void {
  try {
    storage?.set(url, btoa(JSON.stringify(macaroons)));
  } catch {
    // A full store costs only a discharge at the next login.
  }
}

export function storedMacaroons({ storage }: Bakery, url: string): unknown[][] {
  try {
    const stored: unknown = JSON.parse(atob(storage?.get(url) ?? ""));
    return Array.isArray(stored) ? [stored] : [];
  } catch {
    return [];
  }
}
