import type { Decl } from "../../graph/decl.js";
import { signatureOf } from "../../graph/signature.js";
import type { Field } from "../../graph/type.js";
import { compareText, groupBy, sortBy } from "../../support/collections.js";

/** Such as `io.k8s.api.apps.v1.Deployment`, and not `v1beta1`. */
const STABLE = /\.v\d+\.\w+$/;

/**
 * Makes one definition of a Go struct that several releases of Kubernetes declare. It has every field of each, as the
 * newest that has it declares it, and requires only what they all do.
 */
export function mergeReleases(definitions: readonly Decl[]): Decl[] {
  const ageOf = agesOf(definitions);
  return [...groupBy(definitions, ({ id }) => id).values()].flatMap((copies) => {
    if (copies.length === 1 || copies.some(({ dialect }) => dialect !== "built-in")) return copies;
    const signature = ({ type, docs, resource }: Decl): string => signatureOf({ type, docs, resource });
    const [newest] = copies.sort((a, b) => ageOf(a) - ageOf(b) || compareText(signature(b), signature(a)));
    if (newest.type.kind !== "object") return newest;
    const fields = [...groupBy(copies.flatMap(fieldsOf), ({ name }) => name).values()].map((all) => ({
      ...all[0],
      required: all.length === copies.length && all.every(({ required }) => required),
    }));
    return { ...newest, type: { ...newest.type, fields: sortBy(fields, ({ name }) => name) } };
  });
}

/** The document in Kubernetes' repository states no release. But stable APIs grow, so the newest has the most of them. */
function agesOf(definitions: readonly Decl[]): (decl: Decl) => number {
  const stable = definitions.filter(({ id }) => STABLE.test(id));
  const byFile = groupBy(stable, ({ origin }) => origin.file);
  const sizes = new Map([...byFile].map(([file, decls]) => [file, decls.flatMap(fieldsOf).length]));
  return ({ origin }) => -(sizes.get(origin.file) ?? 0);
}

function fieldsOf({ type }: Decl): readonly Field[] {
  return type.kind === "object" ? type.fields : [];
}
