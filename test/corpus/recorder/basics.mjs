import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import YAML from "yaml";
import { args, project } from "./arguments.mjs";

let randomState = [...project].reduce((hash, c) => Math.imul(hash, 31) + c.charCodeAt(0), Number(args.seed)) | 0;
export function random() {
  randomState = (randomState + 0x6d2b79f5) | 0;
  let t = Math.imul(randomState ^ (randomState >>> 15), 1 | randomState);
  t = (t + Math.imul(t ^ (t >>> 7), 61 | t)) ^ t;
  return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
}
export const pick = (list) => list[Math.floor(random() * list.length)];
export const shuffled = (list) =>
  list
    .map((x) => [random(), x])
    .sort((a, b) => a[0] - b[0])
    .map(([, x]) => x);
export function pickWeighted(list, weightOf) {
  const weights = list.map(weightOf);
  let rest = random() * weights.reduce((a, b) => a + b, 0);
  return list.find((_, i) => (rest -= weights[i]) < 0);
}
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
export const clone = structuredClone;
export const CEL = "x-kubernetes-validations";
export const INT_OR_STRING = "x-kubernetes-int-or-string";
export const LIST_TYPE = "x-kubernetes-list-type";
export const PRESERVE = "x-kubernetes-preserve-unknown-fields";

export function readDocuments(dir) {
  return readdirSync(dir, { recursive: true })
    .filter((file) => /\.(ya?ml|md)$/.test(file))
    .sort()
    .flatMap((file) => {
      const text = readFileSync(join(dir, file), "utf8");
      const blocks = file.endsWith(".md") ? [...text.matchAll(/```ya?ml[^\n]*\n([^]*?)```/g)].map((m) => m[1]) : [text];
      return blocks
        .flatMap((block) => YAML.parseAllDocuments(block, { merge: true, logLevel: "silent" }))
        .flatMap((doc) => {
          try {
            const value = doc.errors.length ? null : JSON.parse(JSON.stringify(doc.toJS({ maxAliasCount: -1 })));
            return isObject(value) ? [value] : [];
          } catch {
            return []; // templates and fragments are not manifests
          }
        });
    });
}
