import type { Decl } from "../../graph/decl.js";
import { byId, tableOf } from "../../graph/graph.js";
import { eachType, rewrite } from "../../graph/walk.js";
import type { Report } from "../../support/diagnostics.js";
import { isList } from "../../support/json.js";
import type { FrontEnd } from "../front-end.js";
import { Cursor } from "../json-schema/cursor.js";
import { hasNullFlag } from "../json-schema/plain/keywords.js";
import { Catalogue, type Entry } from "./catalogue.js";
import { Definitions } from "./definitions.js";
import { withTags, type Family } from "./discriminators.js";
import { isSchemaDocument, versionOf, type SchemaDocument } from "./documents.js";
import { Files } from "./files.js";
import { warnOfLostSchemas } from "./elsewhere.js";
import { forgiving } from "./forgiving.js";
import { resolveInheritance } from "./inheritance.js";
import { KubernetesDocuments, mergeReleases } from "./kubernetes/index.js";
import { mergeRepeats } from "./merge.js";
import { noteOperationsLeftOut } from "./operations/count.js";
import { readOperations } from "./operations/index.js";
import type { ApiDocument } from "./operations/source.js";
import { plainReader } from "./plain-reader.js";
import type { Reader, Scope } from "./reader.js";
import { reconcileMembers } from "./reconcile.js";
import { ownNameOf } from "./target-names.js";

/** OpenAPI documents of any version, and JSON Schemas. */
export const openApi: FrontEnd = {
  marker: /(?<!\w)(swagger|openapi|definitions|components)["']?\s*:/,
  knows: isSchemaDocument,
  isStandard: true,
  read(graph, { schemas, referred = new Map() }, options, strictly) {
    const { operations, clientNode } = options;
    const documents = schemas.filter(isSchemaDocument);
    const kubernetes = new KubernetesDocuments(documents);
    const report = forgiving(strictly, (at) => !kubernetes.holds(at));
    const files = new Files(documents, referred, report);
    const catalogue = new Catalogue(documents, files, report);
    const readerFor = (scope: Scope): Reader => kubernetes.readerFor(scope) ?? plainReader(scope, options);
    const definitions = new Definitions(catalogue, files, Object.keys(options.packages), readerFor);

    const apis = documents.filter(({ value }) => versionOf(value) !== undefined);
    const http = operations ? readOperations(apis.map(apiReader(definitions, files, report)), report) : undefined;
    if (!http) {
      const callable = apis.filter((document) => !kubernetes.isForKinds(document, clientNode));
      noteOperationsLeftOut(callable, files, report);
      warnOfLostSchemas(catalogue.usesElsewhere, report);
    }

    const read = mergeRepeats(mergeReleases(definitions.read()), report);
    const aliases = new Set(definitions.entries.filter(isAlias).map(({ id }) => id));
    kubernetes.giveNotice(definitions.entries, read, report);
    const decls = [...resolveInheritance(familyOf(read, definitions), aliases, report), ...(http?.decls ?? [])];
    return {
      decls: tableOf([...graph.decls.values(), ...reconcileMembers(decls, options)]),
      services: [...graph.services, ...(http?.services ?? [])],
    };
  },
};

/** Another name for a schema, or for that schema or null. */
function isAlias({ schema: { value } }: Entry): boolean {
  const wrapsOne = isList(value.allOf) && value.allOf.length === 1;
  return !("properties" in value) && ("$ref" in value || (wrapsOne && hasNullFlag(value)));
}

function familyOf(decls: readonly Decl[], { entries }: Definitions): Family {
  const tags = new Map(
    entries.map(({ id, givenName, schema: { value, origin } }) => {
      const tag = value["x-discriminator-value"] ?? value["x-ms-discriminator-value"];
      return [id, typeof tag === "string" ? tag : givenName === undefined ? id : ownNameOf(origin)];
    }),
  );
  return { decls: byId(decls), tagOf: (id) => tags.get(id) ?? id };
}

function apiReader(definitions: Definitions, files: Files, report: Report): (document: SchemaDocument) => ApiDocument {
  let known: { size: number; family: Family } | undefined;
  // An inline schema may be the first to refer to one in another file.
  const family = (): Family => {
    if (known?.size !== definitions.entries.length) {
      known = { family: familyOf(definitions.read(), definitions), size: definitions.entries.length };
    }
    return known.family;
  };
  return (document) => ({
    root: new Cursor(document.value, document.origin, report),
    version: versionOf(document.value) ?? "",
    dialect: definitions.readerOf(document).dialect,
    resolve: (cursor) => files.resolved(cursor),
    typeOf(schema) {
      const read = definitions.readerOf(document).typeOf(schema);
      let hasTags = false;
      eachType(read, ({ constraints }) => (hasTags ||= constraints?.discriminator !== undefined));
      return hasTags
        ? rewrite(read, (type) => (type.constraints?.discriminator ? withTags(type, family()) : type))
        : read;
    },
  });
}
