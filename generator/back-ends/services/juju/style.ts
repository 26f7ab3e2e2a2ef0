import type { Options } from "../../../config/options.js";

/** How facades are printed. */
export interface FacadeStyle extends Pick<Options, "emit" | "arrays" | "jujuVersion" | "jujuSha"> {
  /** Whether `NAME` and `VERSION` have literal types. In jujulib's modules they do not. */
  readonly hasLiteralIdentity: boolean;
}

/** Whoever turns the wire fixes off wants the declarations that jujulib has. */
export function styleOf({ emit, arrays, jujuVersion, jujuSha, wireFixes }: Options): FacadeStyle {
  return { emit, arrays, jujuVersion, jujuSha, hasLiteralIdentity: wireFixes };
}
