import { nearest } from "../../support/nearest.js";
import { ESCAPES, fieldOf } from "../../validation/cel/translate.js";
import { describe, isVague, type CelType, type Fields } from "./types.js";

/** Before this release, a field whose name is a word of CEL must be written as in `__namespace__`. */
const PLAIN_WORDS_FROM = 32;
export const WORDS =
  /^(as|break|const|continue|else|false|for|function|if|import|in|let|loop|namespace|null|package|return|true|var|void|while)$/;

/** The type of the field that is `written` after a dot, or else why there is none. */
export function fieldType(owner: CelType, written: string, minor: number): CelType | string {
  if (isVague(owner)) return owner;
  if (!owner.object && !owner.parameters[1] && /^(length|size)$/.test(written))
    return `write size() in place of ${written}`;
  if (!owner.object) return owner.parameters[1] ?? `${describe(owner)} has no fields, so it has no ${written}`;
  const name = fieldOf(written);
  const field = owner.object.field(name);
  if (!field) return noField(owner.object, name);
  if (written === escaped(name) || (minor >= PLAIN_WORDS_FROM && WORDS.test(written))) return field.type;
  return `in Kubernetes 1.${minor}, the field ${name} must be written ${escaped(name)}`;
}

function noField({ schema }: Fields, name: string): string {
  const owner = schema.fieldName || "the root";
  if (schema.property(name)) return `a rule cannot see the field ${name} of ${owner}, since it has no type`;
  if (owner.split(".").at(-1) === name)
    return `${owner} has no field ${name}. In a rule on ${owner}, self is ${owner} itself`;
  if (owner === "metadata") return `a rule sees only the name and the generateName of metadata, and not ${name}`;
  const meant = nearest(name, schema.names);
  return `${owner} has no field ${name}${meant ? `. Did you mean ${escaped(meant)}?` : ""}`;
}

/** A field's name as a rule spells it. */
function escaped(name: string): string {
  if (WORDS.test(name)) return `__${name}__`;
  return name.replace(/__|[-./]/g, (text) => `__${[...ESCAPES].find(([, own]) => own === text)?.[0]}__`);
}
