import { body, FILE, INTEGER, listOf, objectOf, openApi, operation, ref, STRING, swagger } from "./documents.js";

const post = (name, ...parts) => [`/${name}`, { post: operation(name, body(...parts)) }];
const NOTE = objectOf({ title: STRING, stars: INTEGER }, ["title"]);

/** An operation for each kind of body. */
export const BODIES = openApi(
  Object.fromEntries([
    post("json", ref("Note")),
    post("suffixed", ref("Note"), "application/merge-patch+json"),
    post("anyType", ref("Note"), "*/*"),
    post("text", { type: "string", enum: ["two\nlines"] }, "text/plain"),
    post("bytes", FILE, "application/octet-stream"),
    post("image", FILE, "image/*"),
    post("latin", STRING, "text/plain; charset=iso-8859-1"),
    ["/photo", { post: operation("photo", { requestBody: { content: { "image/png": {}, "image/jpeg": {} } } }) }],
    post(
      "form",
      objectOf({ title: STRING, stars: INTEGER, tags: listOf(STRING) }, ["title"]),
      "application/x-www-form-urlencoded",
    ),
    post(
      "styledForm",
      objectOf({ ids: listOf(STRING), deep: ref("Note"), whole: ref("Note") }),
      "application/x-www-form-urlencoded",
      { encoding: { ids: { explode: false }, deep: { style: "deepObject" } } },
    ),
    post("upload", objectOf({ title: STRING, file: FILE }, ["title", "file"]), "multipart/form-data"),
    post("parts", ref("Album"), "multipart/form-data", {
      encoding: { cover: { contentType: "image/png, image/jpeg" } },
    }),
    [
      "/either",
      {
        post: operation("either", {
          requestBody: { content: { "text/csv": {}, "application/json": { schema: ref("Note") } } },
        }),
      },
    ],
  ]),
  { schemas: { Note: NOTE, Album: objectOf({ cover: FILE, photos: listOf(FILE), note: ref("Note"), year: INTEGER }) } },
);

const field = (name, rest) => ({ in: "formData", name, required: true, ...rest });
const STARS = field("stars", { ...INTEGER, required: false });
const withParameters = (name, parameters, rest) => [`/${name}`, { post: operation(name, { parameters, ...rest }) }];

export const SWAGGER_BODIES = swagger(
  Object.fromEntries([
    withParameters("json", [{ in: "body", name: "note", required: true, schema: NOTE }]),
    withParameters("bytes", [{ in: "body", name: "tar", required: true, schema: FILE }], {
      consumes: ["application/x-tar"],
    }),
    withParameters("form", [field("title", STRING), STARS, field("tags", { ...listOf(STRING), required: false })], {
      consumes: ["application/x-www-form-urlencoded"],
    }),
    withParameters("upload", [field("title", STRING), STARS, field("file", { type: "file" })], {
      consumes: ["multipart/form-data"],
    }),
  ]),
  { consumes: ["application/json"] },
);
