import type { ASTNode } from "@marcbachmann/cel-js";
import { remembering } from "../../support/remembering.js";
import { parse } from "./parse.js";
import { translate, type Translation } from "./translate.js";

export interface Compiled extends Translation {
  readonly tree: ASTNode;
}

/** Parses and translates an expression, or says why that cannot be done. Real CRDs repeat the same few many times over. */
export const compile: (source: string) => Compiled | string = remembering((source) => {
  const tree = parse(source);
  if (typeof tree === "string") return tree;
  const translation = translate(tree);
  return typeof translation === "string" ? translation : { ...translation, tree };
});
