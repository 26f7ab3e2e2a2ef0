import type { HttpOperation, SecurityScheme } from "../../../graph/http.js";
import type { Cursor } from "../../json-schema/cursor.js";
import type { Named } from "./names.js";
import { docsOf, proseOf, warn, type ApiDocument } from "./source.js";

const PLACES = ["header", "query", "cookie"] as const;

/** The schemes of each document for which a caller gives a credential. */
export function readSchemes(documents: readonly ApiDocument[]): Map<ApiDocument, SecurityScheme[]> {
  return new Map(
    documents.map((document) => [
      document,
      declaredIn(document).flatMap(([id, written]) => readScheme(id, document.resolve(written) ?? written) ?? []),
    ]),
  );
}

function declaredIn({ root }: ApiDocument): [string, Cursor][] {
  return [...root.entries("securityDefinitions"), ...(root.object("components")?.entries("securitySchemes") ?? [])];
}

function readScheme(id: string, cursor: Cursor): SecurityScheme | undefined {
  const [type, name, scheme] = ["type", "name", "scheme"].map((key) => proseOf(cursor, key));
  const place = PLACES.find((one) => one === cursor.raw("in"));
  const docs = docsOf(cursor);
  if (type === "apiKey" && place && name) return { id, in: place, name, docs };
  const word =
    type === "http" ? scheme : type === "basic" ? type : /^(?:oauth2|openIdConnect)$/.test(type ?? "") && "bearer";
  // The standard ignores case, and some servers do not.
  const prefix = word && word.replace(/^basic$/i, "Basic").replace(/^bearer$/i, "Bearer");
  if (prefix) return { id, in: "header", name: "Authorization", prefix, docs };
  if (type !== "mutualTLS") {
    const hint = 'Give it a "type", and for a key a "name" and an "in", or for http a "scheme".';
    warn(cursor, "unusable-scheme", `authenticate() cannot send the security scheme ${JSON.stringify(id)}`, hint);
  }
  return undefined;
}

/** A client certificate is the transport's to send, so an alternative lists only its other schemes. */
export function readRequirement(
  { cursor, document }: Named,
  schemes: readonly SecurityScheme[],
): Pick<HttpOperation, "security" | "inheritsSecurity"> {
  const inheritsSecurity = cursor.raw("security") === undefined;
  const security = ((inheritsSecurity ? document.root : cursor).objects("security") ?? []).map((alternative) =>
    Object.keys(alternative.value).flatMap((id): [string, ...string[]][] => {
      if (schemes.some((scheme) => scheme.id === id)) return [[id, ...[alternative.raw(id) ?? []].flat().map(String)]];
      if (!declaredIn(document).some(([other]) => other === id)) {
        const message = `there is no security scheme ${JSON.stringify(id)}, so authenticate() sends nothing for it`;
        warn(alternative, "unusable-scheme", message, "Declare it, or correct its name.");
      }
      return [];
    }),
  );
  return { security, inheritsSecurity };
}
