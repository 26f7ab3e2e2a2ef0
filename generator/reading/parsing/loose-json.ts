import { printParseErrorCode, stripComments, visit } from "jsonc-parser";
import { failure, type Origin } from "../../support/diagnostics.js";
import type { Json } from "../../support/json.js";
import { LIMITS, pastLimit } from "../limits.js";
import { positionOf } from "./decode.js";
import { helmError, isTemplated } from "./helm.js";

/** Reads what `JSON.parse` refused, or says where it is broken. The values still come from `JSON.parse`. */
export function parseLooseJson(text: string, file: string): Json[] {
  const values: Json[] = [];
  for (let start = 0; start < text.length;) {
    const end = endOfValue(text, start, file);
    values.push(JSON.parse(stripComments(text.slice(start, end))));
    start = end;
  }
  return values;
}

function endOfValue(text: string, start: number, file: string): number {
  const place = (offset: number): Origin => ({ file, ...positionOf(text, start + offset) });
  let end = text.length;
  let depth = 0;
  const enter = (offset: number): void => {
    if (++depth > LIMITS.depth) throw pastLimit("depth", place(offset));
  };
  const leave = (): void => void depth--;
  visit(text.slice(start), {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: leave,
    onArrayEnd: leave,
    onError(code, offset) {
      const problem = printParseErrorCode(code);
      if (problem === "EndOfFileExpected") return void (end = start + offset);
      if (isTemplated(text, start + offset)) throw helmError(place(offset));
      const cutShort = start + offset >= text.trimEnd().length;
      const words = cutShort ? "it ends too soon" : describeFault(text, start + offset, problem);
      const hint = cutShort
        ? "Check that the whole file was saved."
        : "Mend the syntax at that place or just before it.";
      throw failure({ code: "bad-json", message: `is not valid JSON: ${words}`, at: place(offset), hint });
    },
  });
  return end;
}

function describeFault(text: string, offset: number, problem: string): string {
  if (text[offset] === "\xa0") return "a no-break space stands for a space";
  if (/[\]}]/.test(text.charAt(offset)) && text.slice(0, offset).trimEnd().endsWith(",")) return "a trailing comma";
  return problem.replace(/\B[A-Z]/g, " $&").toLowerCase();
}
