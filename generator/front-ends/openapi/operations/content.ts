import { fieldOf } from "../../../graph/http.js";
import { isMultipart } from "../../../graph/media.js";
import type { Field } from "../../../graph/type.js";
import type { Cursor } from "../../json-schema/cursor.js";
import type { Holder, InlineTypes } from "./inline-types.js";
import type { Named } from "./names.js";
import { membersOf } from "./source.js";

export const JSON_TYPE = "application/json";

/** A field for each media type in the `content` of a body or a response, and the object that describes it. */
export function readContent({ document }: Named, holder: Holder, types: InlineTypes): [Field, Cursor][] {
  return membersOf(holder.cursor.object("content")).map(([mediaType, written]) => {
    const media = document.resolve(written);
    const use = holder.use + String(isMultipart(mediaType));
    const type = media ? types.read(document, media, { ...holder, use }) : document.typeOf(written);
    return [fieldOf(mediaType, type, written.origin), media ?? written];
  });
}

/** Swagger 2's `consumes` or `produces`: the operation's own list, or else the document's. */
export function mediaTypesOf({ cursor, document }: Named, key: "consumes" | "produces"): string[] {
  return [...new Set(cursor.texts(key) ?? document.root.texts(key))].filter(Boolean);
}

/** What stands for a body or a response whose reference dangles. Its type dangles too, and is reported if it is used. */
export function danglingContent({ document }: Named, written: Cursor): Field[] {
  return [fieldOf(JSON_TYPE, document.typeOf(written), written.origin)];
}
