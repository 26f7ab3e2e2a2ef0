import { RE2JS } from "re2js";
import type { TextTest } from "./schema.js";

/** Rules may take patterns from the objects that they check, so there is no end to them. */
const MAX_COMPILED = 1000;
const compiled = new Map<string, RE2JS>();

/** Compiles Go's RE2 syntax. RegExp reads it differently, and can take exponential time. */
export function compile(source: string): RE2JS {
  let regex = compiled.get(source);
  if (!regex) {
    if (compiled.size >= MAX_COMPILED) compiled.clear();
    compiled.set(source, (regex = RE2JS.compile(source)));
  }
  return regex;
}

export function pattern(source: string): TextTest {
  return [source, (text) => compile(source).test(text)];
}
