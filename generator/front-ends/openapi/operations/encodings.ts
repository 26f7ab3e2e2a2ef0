import type { Encoding, Encodings, Location } from "../../../graph/http.js";
import { isJson, isMultipart } from "../../../graph/media.js";
import type { Cursor } from "../../json-schema/cursor.js";
import { membersOf, warn, type ApiDocument } from "./source.js";

const STYLES = ["simple", "label", "matrix", "form", "cookie", "spaceDelimited", "pipeDelimited", "deepObject"];

const COLLECTION_FORMATS = new Map<string, Encoding>([
  ["csv", { style: "form", explode: false }],
  ["ssv", { style: "spaceDelimited" }],
  ["tsv", { style: "tabDelimited" }],
  ["pipes", { style: "pipeDelimited" }],
  ["multi", {}],
]);

/** How a Swagger 2 parameter writes a list. */
export function collectionEncoding(parameter: Cursor): Encoding {
  if (parameter.raw("type") !== "array") return {};
  if (parameter.object("items")?.raw("type") === "array") {
    warn(parameter, "nested-list", "the inner lists of this parameter are sent as JSON", "Describe it as a string.");
  }
  const format = parameter.text("collectionFormat") ?? "csv";
  const encoding = COLLECTION_FORMATS.get(format);
  if (encoding) return encoding;
  const hint = `It is sent as csv. Choose from ${[...COLLECTION_FORMATS.keys()].join(", ")}.`;
  warn(parameter, "unknown-style", `there is no collectionFormat ${JSON.stringify(format)}`, hint);
  return { style: "form", explode: false };
}

/** What differs from the default of its location. */
export function styleEncoding({ version }: ApiDocument, cursor: Cursor, location: Location): Encoding {
  const usual = location === "query" || location === "cookie" ? "form" : "simple";
  let style = cursor.text("style") ?? usual;
  if (!STYLES.includes(style)) {
    const hint = `It is sent as ${usual}. Choose from ${STYLES.join(", ")}.`;
    warn(cursor, "unknown-style", `there is no style ${JSON.stringify(style)}`, hint);
    style = usual;
  }
  const explode = cursor.flag("explode");
  const explodesUsually = style === "form" || style === "cookie";
  const mayKeepReserved = location === "query" || (location !== "header" && parseFloat(version) >= 3.2);
  return {
    ...(style !== usual && { style }),
    ...(explode === !explodesUsually && style !== "deepObject" && { explode }),
    ...(mayKeepReserved && cursor.flag("allowReserved") && { allowReserved: true }),
  };
}

/** How the fields of a form are written: by a style if they have one, and otherwise by their content type. */
export function fieldEncodings(document: ApiDocument, media: Cursor, mediaType: string): Encodings {
  const takesStyles = parseFloat(document.version) > 3 || !isMultipart(mediaType);
  const encodings = media.entries("encoding").flatMap(([name, field]): [string, Encoding][] => {
    if (takesStyles && ["style", "explode", "allowReserved"].some((key) => field.raw(key) !== undefined)) {
      return [[name, { style: "form", ...styleEncoding(document, field, "query") }]];
    }
    const offered = (field.text("contentType") ?? "").split(",").map((type) => type.trim());
    const contentType = offered.find(isJson) ?? offered.find((type) => type && !type.includes("*"));
    return contentType ? [[name, { contentType }]] : [];
  });
  return Object.fromEntries(encodings);
}

/** A parameter that has `content` has exactly one media type. */
export function soleContent(document: ApiDocument, parameter: Cursor): [mediaType: string, media: Cursor] | undefined {
  const [content] = membersOf(parameter.object("content"));
  if (!content) return undefined;
  const [mediaType, written] = content;
  // A reference that dangles is read as a schema, and reported as one.
  return [mediaType, document.resolve(written) ?? written.with({ schema: written.value })];
}
