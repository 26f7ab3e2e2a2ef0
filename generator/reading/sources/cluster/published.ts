import { failure } from "../../../support/diagnostics.js";
import { isList, isObject, type Json, type JsonObject } from "../../../support/json.js";
import { ask } from "./kubectl.js";
import type { Api } from "./selection.js";

const MOST_TRIES = 100;

interface ResourceList {
  readonly resources: readonly { readonly name: string; readonly kind: string }[];
}

/**
 * The OpenAPI document for the kinds of an API that these CRDs do not give, if it has any. Where a CRD shares its API
 * with built-in or aggregated kinds, the server has two documents at one path, and answers with either at random.
 */
export async function documentBesides(
  crdKinds: ReadonlySet<string>,
  source: string,
  api: Api,
): Promise<JsonObject | undefined> {
  const { resources } = await ask<ResourceList>(source, `/apis/${api}`, "resources");
  const others = resources
    .filter(({ name, kind }) => !name.includes("/") && !crdKinds.has(kind))
    .map(({ kind }) => kind);
  if (others.length === 0) return undefined;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const document = await ask<JsonObject>(source, `/openapi/v3/apis/${api}`, "openapi");
    const { schemas } = isObject(document.components) ? document.components : {};
    const kinds = Object.values(isObject(schemas) ? schemas : {}).flatMap((schema) => kindIn(api, schema) ?? []);
    if (kinds.length === 0 || kinds.some((kind) => others.includes(kind))) return withoutKinds(document, api, crdKinds);
  }
  const message = `the server's OpenAPI leaves out ${others.join(", ")}`;
  throw failure({
    code: "cluster-failed",
    message,
    at: { file: source },
    hint: "A CRD in that group may be hiding them.",
  });
}

/** A published schema has lost some of its CRD's detail, and must not compete with it. */
function withoutKinds(document: JsonObject, api: Api, kinds: ReadonlySet<string>): JsonObject {
  const { components } = document;
  if (!isObject(components) || !isObject(components.schemas)) return document;
  const schemas = Object.entries(components.schemas).filter(([, schema]) => !kinds.has(kindIn(api, schema) ?? ""));
  return { ...document, components: { ...components, schemas: Object.fromEntries(schemas) } };
}

/** The kind of this API that a schema is marked with. `DeleteOptions` is marked with every API, and is of none. */
function kindIn(api: Api, schema: Json | undefined): string | undefined {
  const marks = isObject(schema) ? schema["x-kubernetes-group-version-kind"] : undefined;
  const [mark, second] = isList(marks) ? marks : [];
  return !second && isObject(mark) && `${mark.group}/${mark.version}` === api ? String(mark.kind) : undefined;
}
