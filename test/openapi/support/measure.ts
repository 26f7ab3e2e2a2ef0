import { writeFiles } from "../../support/project.js";
import { typeErrors } from "../../support/typescript.js";
import { causesOf } from "../../validation/models.js";
import { readDocument } from "./documents.js";
import { generate, loadModels, placesOf } from "./generated.js";
import { judgeOf, schemasOf } from "./judge.js";
import { randomOf } from "./random.js";
import { draw, mutants, TYPE_MUTATIONS } from "./values.js";

export const MEASURES = {
  fits: "Valid values that fit their type",
  caught: "Wrong types, nulls and missing keys that do not compile",
  agrees: "`validate()` agrees with Ajv",
  compiles: "Documents that generate and compile",
};

/** Values for some of a document's schemas, each with Ajv's verdict. Only a valid one is mutated. */
export function probesOf(document, { schemas, draws, seed = 1 }) {
  const random = randomOf(seed);
  const judge = judgeOf(document);
  const skipped = [];
  const probes = random.sample(Object.keys(schemasOf(document)), schemas).flatMap((name) => {
    try {
      const isValid = judge.compile(name);
      const drawn = Array.from({ length: draws }, () => ({ value: draw(judge.schemaOf(name), judge.resolve, random) }));
      const all = drawn.flatMap((probe) => [probe, ...(isValid(probe.value) ? mutants(probe.value, random) : [])]);
      const distinct = new Map(all.map((probe) => [JSON.stringify(probe.value), probe]).reverse());
      return [...distinct.values()].map((probe) => ({
        ...probe,
        name,
        isValid: isValid(probe.value),
        why: isValid.errors?.at(-1),
      }));
    } catch (error) {
      skipped.push(`${name}: ${error.message}`);
      return [];
    }
  });
  return { probes, skipped, judge };
}

/**
 * A fresh literal may have no key that its type lacks, and no type can hold a number to its bounds. Nor is a type meant to
 * take `7` where a schema has `properties` and only forgot `type: object`.
 */
function isForTypes(document) {
  const { compile } = judgeOf(document, { impliesType: true });
  return ({ name, value, mutation, isValid }) => {
    if (!isValid) return TYPE_MUTATIONS.includes(mutation);
    return mutation === "wrong type" || mutation === "null" ? compile(name)(value) : mutation !== "extra key";
  };
}

/** For each of `MEASURES`, a list of trials `{ passed, detail }`. `skipped` names the schemas that Ajv cannot run. */
export async function measure(path, settings) {
  const { dir, status, stderr } = generate(path);
  if (status !== 0) return { compiles: [{ passed: false, detail: stderr.slice(0, 600) }], skipped: [] };
  const document = readDocument(path);
  const { probes, skipped } = probesOf(document, settings);
  const places = placesOf(document, [...new Set(probes.map(({ name }) => name))]);
  const models = await loadModels(dir, places);

  const typed = probes.filter(isForTypes(document));
  const typeOf = (name) => `import("${places.get(name).module}").I${places.get(name).name}`;
  writeFiles(dir, {
    "literals.ts": typed
      .map(({ name, value }, index) => `export const v${index}: ${typeOf(name)} = ${JSON.stringify(value)};`)
      .join("\n"),
    // A type that does not exist would pass for one that refuses every value.
    "types-exist.ts": `export type All = [${[...places.keys()].map(typeOf)}];`,
  });
  const errors = typeErrors(dir);
  const errorAt = new Map(errors.map((error) => [/^literals\.ts\((\d+),/.exec(error)?.[1] - 1, error]));
  const inOutput = errors.filter((error) => !error.startsWith("literals.ts("));

  const trial = ({ name, mutation = "drawn", at = "", value }, passed, remark = "") => ({
    passed,
    detail: passed ? "" : `${name}, ${mutation} ${at}: ${JSON.stringify(value).slice(0, 200)} ${remark.slice(0, 400)}`,
  });
  const compiled = typed.map((probe, index) => ({ ...probe, error: errorAt.get(index) }));
  return {
    fits: compiled.filter(({ isValid }) => isValid).map((probe) => trial(probe, !probe.error, probe.error)),
    caught: compiled.filter(({ isValid }) => !isValid).map((probe) => trial(probe, !!probe.error)),
    agrees: probes.map((probe) => {
      const [cause] = causesOf(() => models.get(probe.name).validate(probe.value));
      return trial(
        probe,
        !cause === probe.isValid,
        cause ? `${cause.field}: ${cause.message}` : `Ajv: ${probe.why?.instancePath} ${probe.why?.message}`,
      );
    }),
    compiles: [{ passed: inOutput.length === 0, detail: inOutput.slice(0, 3).join("\n") }],
    skipped,
  };
}
