import { parse } from "yaml";
import { selfSchema } from "./rules.js";

export function crdWith(spec) {
  const openAPIV3Schema = { type: "object", properties: { spec } };
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: "widgets.example.com" },
    spec: {
      group: "example.com",
      scope: "Namespaced",
      names: { kind: "Widget", plural: "widgets" },
      versions: [{ name: "v1", served: true, storage: true, schema: { openAPIV3Schema } }],
    },
  };
}

/** A CRD in which the rule may run `times` times. The most that the server takes gives away its estimate of the cost. */
export function crdWithRule(rule, times) {
  return crdWith({ type: "object", maxProperties: times, additionalProperties: selfSchema(rule) });
}

const SPEC = {
  type: "object",
  properties: { size: { type: "integer" }, tags: { type: "array", items: { type: "string" } } },
};

/** What each line of a section of edits.txt is merged into. */
const PLACES = {
  crd: (crd) => crd,
  spec: (crd) => crd.spec,
  version: (crd) => crd.spec.versions[0],
  root: (crd) => crd.spec.versions[0].schema.openAPIV3Schema,
  "root with status": (crd) => PLACES.root((Object.assign(PLACES.version(crd), { subresources: { status: {} } }), crd)),
  field: (crd) => (PLACES.root(crd).properties.spec.properties.field = {}),
};

/** Each edit, by its section and its line, with the CRD that it makes. */
export function editedCrds(text) {
  return text.split(/^# /m).flatMap((section) => {
    const [place, ...lines] = section.split("\n").filter(Boolean);
    return lines.map((line) => {
      const crd = crdWith(structuredClone(SPEC));
      Object.assign(PLACES[place](crd), parse(`{ ${line.replaceAll("x-k-", "x-kubernetes-")} }`));
      return [`${place}: ${line}`, crd];
    });
  });
}
