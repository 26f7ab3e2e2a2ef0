import { fieldOf, objectOf, type HttpBody } from "../../../graph/http.js";
import { isFile, isForm, isMultipart } from "../../../graph/media.js";
import type { Docs, Field } from "../../../graph/type.js";
import { childrenOf } from "../../../graph/walk.js";
import { sortBy } from "../../../support/collections.js";
import type { Cursor } from "../../json-schema/cursor.js";
import { danglingContent, JSON_TYPE, mediaTypesOf, readContent } from "./content.js";
import { collectionEncoding, fieldEncodings } from "./encodings.js";
import { holderName, type Holder, type InlineTypes } from "./inline-types.js";
import type { Named } from "./names.js";
import { swaggerType, type Parameter } from "./parameters.js";
import { docsOf, warn } from "./source.js";
import { warnOfStrayKeys } from "./stray-keys.js";

export interface Body {
  readonly field: Field;
  readonly bodies: ReadonlyMap<string, HttpBody>;
}

/** A request's body, from `requestBody` or from Swagger 2's `body` or `formData` parameters. */
export function readBody(endpoint: Named, parameters: readonly Parameter[], types: InlineTypes): Body | undefined {
  const { cursor, verb } = endpoint;
  const written = cursor.object("requestBody");
  const whole = parameters.find((parameter) => parameter.in === "body");
  const fields = parameters.filter((parameter) => parameter.in === "formData");
  if (!written && !whole && fields.length === 0) return undefined;

  if (verb === "GET" || verb === "HEAD") {
    // Stripe gives each GET an optional body with no fields.
    if (!written || endpoint.document.resolve(written)?.flag("required") || !isFormOnly(written)) {
      warn(
        cursor,
        "unsendable-body",
        `its body is left out, since fetch sends none with ${verb}`,
        "Use POST or QUERY.",
      );
    }
    return undefined;
  }
  if (written) return readRequestBody(endpoint, written, types);
  return whole ? readBodyParameter(endpoint, whole, types) : readFormData(endpoint, fields, types);
}

function isFormOnly(body: Cursor): boolean {
  return body.entries("content").every(([mediaType, media]) => {
    const schema = media.object("schema");
    return isForm(mediaType) && !schema?.raw("$ref") && !schema?.entries("properties").length;
  });
}

function holderOf({ typeName, isWebhook }: Named, cursor: Cursor, written: Cursor): Holder {
  return { cursor, name: holderName(written, "Body", `${typeName}Body`), use: String(isWebhook) };
}

function bodyOf(
  { origin }: Cursor,
  required: boolean,
  docs: Docs,
  content: readonly (readonly [Field, HttpBody["fields"]])[],
): Body | undefined {
  if (content.length === 0) return undefined;
  return {
    field: fieldOf("body", objectOf(content.map(([media]) => media)), origin, required, docs),
    bodies: new Map(content.map(([{ name }, fields]) => [name, { fields }])),
  };
}

function readRequestBody(endpoint: Named, written: Cursor, types: InlineTypes): Body | undefined {
  const { document } = endpoint;
  const body = document.resolve(written);
  if (!body) {
    const content = danglingContent(endpoint, written).map((media) => [media, {}] as const);
    return bodyOf(written, false, {}, content);
  }
  warnOfStrayKeys(body, "a request body", document.version);
  const content = readContent(endpoint, holderOf(endpoint, body, written), types).map(([field, media]) => {
    const hasFields = isForm(field.name) || isMultipart(field.name);
    return [field, hasFields ? fieldEncodings(document, media, field.name) : {}] as const;
  });
  return bodyOf(body, body.flag("required") === true, docsOf(body, written), content);
}

function readBodyParameter(endpoint: Named, { cursor, written }: Parameter, types: InlineTypes): Body | undefined {
  const type = types.read(endpoint.document, cursor, holderOf(endpoint, cursor, written));
  const declared = mediaTypesOf(endpoint, "consumes");
  // A document's `consumes` lists forms for the sake of the operations that have `formData`.
  const whole = declared.filter((mediaType) => !isForm(mediaType) && !isMultipart(mediaType));
  const mediaTypes = [whole, declared, [isFile(type) ? "application/octet-stream" : JSON_TYPE]].find(
    ({ length }) => length > 0,
  );
  const content = (mediaTypes ?? []).map((mediaType) => [fieldOf(mediaType, type, cursor.origin), {}] as const);
  return bodyOf(cursor, cursor.flag("required") === true, docsOf(cursor), content);
}

function readFormData(endpoint: Named, parameters: readonly Parameter[], types: InlineTypes): Body | undefined {
  const { document, cursor } = endpoint;
  const fields = sortBy(parameters, ({ name }) => name).map(({ name, cursor: parameter }) =>
    fieldOf(name, swaggerType(document, parameter), parameter.origin, !!parameter.flag("required"), docsOf(parameter)),
  );
  const encodings = parameters
    .map(({ name, cursor: parameter }) => [name, collectionEncoding(parameter)] as const)
    .filter(([, { style }]) => style !== undefined);

  const hasFiles = fields.some(({ type }) => [type, ...childrenOf(type)].some(isFile));
  const declared = mediaTypesOf(endpoint, "consumes").filter(
    (name) => isMultipart(name) || (isForm(name) && !hasFiles),
  );
  const usual = hasFiles ? "multipart/form-data" : "application/x-www-form-urlencoded";
  const type = types.declare(document, objectOf(fields), holderOf(endpoint, cursor, cursor), {});
  const content = (declared.length > 0 ? declared : [usual]).map(
    (mediaType) => [fieldOf(mediaType, type, cursor.origin), Object.fromEntries(encodings)] as const,
  );
  const isRequired = fields.some(({ required }) => required);
  return bodyOf(cursor, isRequired, {}, content);
}
