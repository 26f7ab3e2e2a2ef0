import { CORE_SCHEMA, FAILSAFE_SCHEMA, type Schema, Type } from "js-yaml";
import { fromBinary, IMPLICIT_TAGS, TAG } from "../../../templates/_runtime/manifests/scalars.js";

function scalar(name: string, read: (text: string) => unknown): Type {
  return new Type(TAG + name, {
    kind: "scalar",
    resolve: (text: string | null) => read(text ?? "") !== undefined,
    construct: (text: string | null) => read(text ?? ""),
  });
}

const IMPLICIT = Object.entries(IMPLICIT_TAGS).map(([name, read]) => scalar(name, read));

const EXPLICIT = [
  scalar("binary", fromBinary),
  // Any other tag is ignored.
  new Type("", { kind: "scalar", multi: true, construct: (text: string | null) => text ?? "" }),
  ...(["sequence", "mapping"] as const).map((kind) => new Type("", { kind, multi: true })),
];

/** kubectl's rules for scalars, as js-yaml takes them. */
export const KUBECTL_SCHEMA: Schema = FAILSAFE_SCHEMA.extend({ implicit: IMPLICIT, explicit: EXPLICIT });

/** YAML 1.2 has no `<<`, but real OpenAPI documents do. */
export const YAML_12_SCHEMA: Schema = CORE_SCHEMA.extend({
  implicit: [scalar("merge", (text) => (text === "<<" ? text : undefined))],
  explicit: EXPLICIT,
});
