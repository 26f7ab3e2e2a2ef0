import type { Docs } from "../../graph/type.js";
import type { Schema } from "./dialect.js";

// The word alone proves nothing: a field may be called `deprecated`, or mention something else that is.
const SENTENCE_START = String.raw`(?:^|[.!?)]\s+|\n\s*)(?:(?:NOTE|Note|WARNING|Warning):\s*)?[*_[(]*`;
const NOTICES = [
  String.raw`(?:Deprecated|deprecated(?=:))[*_]*(?:\s*[:.,;!\])-]|\s*(?:\n|$)| (?:in|since|as of|field|use|please)\b)`,
  String.raw`DEPRECATED\b`,
  String.raw`@deprecated\b`,
  String.raw`This (?:field|type|API|method|option|setting|property|resource|version) (?:is|has been) (?:now )?deprecated\b`,
];
const NOTICE = new RegExp(`${SENTENCE_START}(?:${NOTICES.join("|")})`);
const OWN_NAME_IS_DEPRECATED = /^\w+ is (?:a |the |now )?deprecated\b/;

/** A description, and whether it says that the thing it describes is deprecated. */
export function readDocs(text: string | undefined): Docs {
  if (!text) return {};
  if (!/deprecated/i.test(text)) return { text };
  // Kubernetes appends the descriptions of an enum's values, which speak for themselves only.
  const [whole = ""] = text.split("Possible enum values:");
  // The patterns would take quadratic time on a long run of blanks.
  const own = whole.replace(/\s{20,}/g, (blanks) => (blanks.includes("\n") ? "\n" : " "));
  return NOTICE.test(own) || OWN_NAME_IS_DEPRECATED.test(own) ? { text, deprecated: "" } : { text };
}

export function readSchemaDocs(schema: Schema): Docs {
  const docs = readDocs(schema.text("description"));
  return schema.flag("deprecated") ? { ...docs, deprecated: "" } : docs;
}
