/** Small builders for the schemas that tests feed in. */
export const string = { type: "string" };
export const integer = { type: "integer" };
export const object = (properties, more = {}) => ({ type: "object", properties, ...more });
export const array = (items, more = {}) => ({ type: "array", items, ...more });

/** A `v1` CRD whose one version has these top-level properties. */
export function crd(kind, properties, { group = "example.com", version = "v1", ...more } = {}) {
  const plural = `${kind.toLowerCase()}s`;
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${plural}.${group}` },
    spec: {
      group,
      scope: "Namespaced",
      names: { kind, plural },
      versions: [
        { name: version, served: true, storage: true, schema: { openAPIV3Schema: object(properties) }, ...more },
      ],
    },
  };
}

export const swagger = (definitions) => ({ swagger: "2.0", info: {}, paths: {}, definitions });
export const ref = (name) => ({ $ref: `#/definitions/${name}` });
