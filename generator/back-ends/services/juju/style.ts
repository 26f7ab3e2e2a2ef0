import type { Options } from "../../../config/options.js";

/** How facades are printed. */
export interface FacadeStyle extends Pick<Options, "emit" | "client" | "arrays" | "jujuVersion" | "jujuSha"> {
  /** Whether `NAME` and `VERSION` have literal types. In jujulib's modules they do not. */
  readonly hasLiteralIdentity: boolean;
}

/** Whoever turns the wire fixes or the client off wants jujulib's declarations, which a next version can extend. */
export function styleOf({ emit, client, arrays, jujuVersion, jujuSha, wireFixes }: Options): FacadeStyle {
  return { emit, client, arrays, jujuVersion, jujuSha, hasLiteralIdentity: wireFixes && client };
}
