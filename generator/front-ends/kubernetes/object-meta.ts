import { OBJECT_META, type Decl } from "../../graph/decl.js";
import { byId, type Graph } from "../../graph/graph.js";
import { reachableFrom, refsIn } from "../../graph/walk.js";
import { sortBy } from "../../support/collections.js";
import type { Report } from "../../support/diagnostics.js";
import type { JsonObject } from "../../support/json.js";
import { Cursor } from "../json-schema/cursor.js";
import { readType } from "../json-schema/read-type.js";
import { publishedDialect } from "./dialects.js";
import { packageOf } from "./packages.js";
import { wellKnownType } from "./well-known.js";

const META = "io.k8s.apimachinery.pkg.apis.meta.v1";

const ref = (name: string): JsonObject => ({ $ref: `${META}.${name}` });
const text = (description: string): JsonObject => ({ description, type: "string" });
const flag = (description: string): JsonObject => ({ description, type: "boolean" });
const time = (description: string): JsonObject => ({ description, ...ref("Time") });
const int64 = (description: string): JsonObject => ({ description, type: "integer", format: "int64" });
const list = (items: JsonObject, description: string): JsonObject => ({ description, type: "array", items });
const textMap = (description: string): JsonObject => ({
  description,
  type: "object",
  additionalProperties: { type: "string" },
});

const ObjectMeta: JsonObject = {
  description: "The name, labels and bookkeeping that every stored object has.",
  type: "object",
  properties: {
    annotations: textMap("Free-form notes for tools and people. Selectors cannot see them."),
    creationTimestamp: time("When the object was created. Set by the server."),
    deletionGracePeriodSeconds: int64(
      "How long the object has to shut down, once deletion was asked for. Set by the server.",
    ),
    deletionTimestamp: time("When the object is due to go, once deletion was asked for. Set by the server."),
    finalizers: list({ type: "string" }, "Clean-up tasks that hold off deletion. The object goes when none is left."),
    generateName: text("A prefix from which the server makes a unique name, when `name` is not given."),
    generation: int64("Counts the changes to the desired state. Set by the server."),
    labels: textMap("Keys and values by which selectors find the object."),
    managedFields: list(ref("ManagedFieldsEntry"), "Which client set which fields, for server-side apply."),
    name: text("Unique among the objects of this kind in a namespace. It cannot change."),
    namespace: text("The namespace that holds the object. A cluster-scoped object has none."),
    ownerReferences: list(ref("OwnerReference"), "The objects that own this one. It is collected when all are gone."),
    resourceVersion: text(
      "An opaque token that changes with every write. Send it back to detect a conflicting update.",
    ),
    selfLink: text("Deprecated: servers no longer fill this in."),
    uid: text("Tells this object from any other that has had its name. Set by the server."),
  },
};

const OwnerReference: JsonObject = {
  description: "Points to an owner, which is in the same namespace or cluster-scoped.",
  type: "object",
  required: ["apiVersion", "kind", "name", "uid"],
  properties: {
    apiVersion: text("The owner's group and version."),
    blockOwnerDeletion: flag("Whether deleting the owner in the foreground waits for this object to go."),
    controller: flag("Whether this owner manages the object. At most one does."),
    kind: text("The owner's kind."),
    name: text("The owner's name."),
    uid: text("The owner's UID."),
  },
};

const ManagedFieldsEntry: JsonObject = {
  description: "The fields that one client manages.",
  type: "object",
  properties: {
    apiVersion: text("The group and version in which the fields are named."),
    fieldsType: text('The format of the set of fields: "FieldsV1".'),
    fieldsV1: { description: "The set of fields.", ...ref("FieldsV1") },
    manager: text("The name that the client gave."),
    operation: text('How the fields were set: "Apply" or "Update".'),
    subresource: text("The subresource through which they were set, if any."),
    time: time("When the client last changed them."),
  },
};

const SCHEMAS: JsonObject = {
  ObjectMeta,
  OwnerReference,
  ManagedFieldsEntry,
  FieldsV1: { description: "A set of field paths, written as a tree." },
  Time: { description: "An RFC 3339 time, such as 2030-01-02T03:04:05Z." },
};

/**
 * Our own ObjectMeta and its parts, where a CRD needs them and the input has none. A copy in the input may be partial,
 * and the server takes all of an ObjectMeta for a custom resource, so such a copy gains the fields that it lacks.
 */
export function missingObjectMeta(decls: Graph["decls"], report: Report): Decl[] {
  const needsIt = ({ type, dialect }: Decl): boolean =>
    dialect !== "built-in" && dialect !== "plain" && refsIn(type).has(OBJECT_META);
  if (![...decls.values()].some(needsIt)) return [];
  const whole = byId(shippedDecls(report).map((ours) => completed(decls.get(ours.id), ours)));
  const needed = reachableFrom([OBJECT_META], whole);
  return [...whole.values()].filter((decl) => needed.has(decl.id) && decl !== decls.get(decl.id));
}

function completed(given: Decl | undefined, ours: Decl): Decl {
  if (!given || given.dialect === "plain") return ours;
  const [type, { type: full }] = [given.type, ours];
  if (type.kind !== "object" || full.kind !== "object") return given;
  const lacking = full.fields.filter(({ name }) => !type.fields.some((field) => field.name === name));
  if (lacking.length === 0) return given;
  const fields = [...type.fields, ...lacking.map((field) => ({ ...field, required: false }))];
  return { ...given, type: { ...type, fields: sortBy(fields, ({ name }) => name) } };
}

function shippedDecls(report: Report): Decl[] {
  const dialect = publishedDialect({ follow: (_, to) => ({ kind: "ref", to }), fromGo: true, open: "none" });
  const document = new Cursor({ definitions: SCHEMAS }, { file: "jukegen's own ObjectMeta" }, report);
  return document.entries("definitions").map(([name, schema]) => ({
    id: `${META}.${name}`,
    name,
    type: wellKnownType(META, name, () => false) ?? readType(schema, dialect),
    docs: dialect.docsOf(schema),
    origin: schema.origin,
    dialect: "built-in",
    package: packageOf(META, undefined),
    qualifiedNames: [`${META}.${name}`],
  }));
}
