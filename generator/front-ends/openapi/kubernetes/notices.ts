import type { Decl } from "../../../graph/decl.js";
import { groupBy } from "../../../support/collections.js";
import type { Report } from "../../../support/diagnostics.js";
import { isObject } from "../../../support/json.js";
import { isKubernetesName, isPublishedCrd, packageOf, splitName } from "../../kubernetes/packages.js";
import type { Entry } from "../catalogue.js";
import type { SchemaDocument } from "../documents.js";
import { soleSignOfKubernetes } from "./documents.js";

/** Says where what is generated from a Kubernetes document, or from one that looks like it, may come as a surprise. */
export function giveNotice(
  kubernetes: Iterable<SchemaDocument>,
  entries: readonly Entry[],
  decls: readonly Decl[],
  report: Report,
): void {
  for (const document of new Set(entries.map((entry) => entry.document))) {
    const own = entries.filter((entry) => entry.document === document && !isKubernetesName(entry.id));
    noteUnmarkedKinds(own, report);
  }
  for (const document of kubernetes) noteDialect(document, report);
  noteMissingEnums(decls, report);
  noteMoves(decls, report);
}

function noteDialect({ value, origin }: SchemaDocument, report: Report): void {
  const key = soleSignOfKubernetes(value);
  if (key === undefined) return;
  report({
    severity: "note",
    code: "kubernetes-dialect",
    message: `its ${key} makes this a Kubernetes document, so validate() refuses unknown keys and passes over null`,
    at: origin,
    hint: "If no Kubernetes server reads these values, remove the x-kubernetes- keys.",
  });
}

function noteUnmarkedKinds(entries: readonly Entry[], report: Report): void {
  const [first, ...others] = entries.filter(
    ({
      schema: {
        value: { properties },
      },
    }) => isObject(properties) && "apiVersion" in properties && "kind" in properties,
  );
  if (!first || entries.some(({ schema }) => "x-kubernetes-group-version-kind" in schema.value)) return;
  report({
    severity: "note",
    code: "unmarked-kinds",
    message: `${first.id}${others.length > 0 ? ` and ${others.length} more have` : " has"} apiVersion and kind, but the document marks no kinds of its own`,
    at: first.schema.origin,
    hint: "Those two fields are plain strings, which nothing fills in. To get kinds, give the CRDs, or add x-kubernetes-group-version-kind.",
  });
}

function noteMissingEnums(decls: readonly Decl[], report: Report): void {
  const { type, origin } = decls.find(({ id }) => id === "io.k8s.api.core.v1.PodSpec") ?? {};
  const policy = type?.kind === "object" ? type.fields.find(({ name }) => name === "restartPolicy") : undefined;
  if (!origin || policy?.type.kind !== "string" || policy.type.constraints?.enum) return;
  report({
    severity: "note",
    code: "no-enums",
    message: "this Kubernetes schema lists no enums, so a field such as restartPolicy is a string",
    at: { file: origin.file },
    hint: "The swagger.json of a release has none. For unions of the allowed values, generate from cluster:.",
  });
}

/** A package goes to the group and version of its kinds, so its first kind moves its other types. */
function noteMoves(decls: readonly Decl[], report: Report): void {
  const named = decls.filter(({ id, qualifiedNames }) => qualifiedNames.length > 0 && !isKubernetesName(id));
  for (const [goPackage, members] of groupBy(named, ({ id }) => splitName(id).goPackage)) {
    const kind = members.find(({ resource }) => resource);
    const [moved] = members.filter(({ resource }) => !resource);
    const [from, to] = [packageOf(goPackage, undefined).join("/"), moved?.package.join("/")];
    if (!kind?.resource || !moved || from === to || isPublishedCrd(goPackage, kind.resource)) continue;
    const isFromElsewhere = members.every(({ resource, origin }) => !resource || origin.file !== moved.origin.file);
    report({
      severity: isFromElsewhere ? "note" : "warning",
      code: "package-moved",
      message: `the types of ${goPackage}, such as ${moved.name}, move from ${from} to ${to}, because that package has the kind ${kind.name}`,
      at: kind.origin,
      hint: "Change the imports of those modules.",
      ifRemoved: isFromElsewhere ? undefined : from,
    });
  }
}
