import { own, type Body, type Encoding, type Encodings } from "./operation.js";
import { urlEncoded } from "./parameters.js";
import { asItIs, contentOf, pairsOf } from "./styles.js";
import { isBytes, isPresent, isRecord, membersOf, plain, textOf } from "./values.js";

const JSON_TYPE = "application/json";

/** A body in a form that `Request` takes. */
export function serializeBody(value: unknown, { format, fields, readOnly }: Body): unknown {
  if (format === "bytes" || value instanceof FormData || value instanceof URLSearchParams) return value;
  const data = plain(value, readOnly?.[0], readOnly?.[1]);
  switch (format) {
    case "json":
      return JSON.stringify(data);
    case "text":
      return textOf(data);
    case "form":
      // A field with no style of its own is JSON if it is an object.
      return urlEncoded(
        data,
        (name, field) => own(fields, name) ?? (isRecord(field) ? { contentType: JSON_TYPE } : {}),
      );
    case "multipart":
      return multipart(data, fields);
  }
}

function multipart(data: unknown, fields: Encodings | undefined): FormData {
  const form = new FormData();
  for (const [name, value] of membersOf(data)) {
    const encoding = own(fields, name) ?? {};
    const items: unknown[] = Array.isArray(value) ? value.filter(isPresent) : [value];
    if (encoding.style !== undefined && !items.some(isBytes)) {
      for (const [key, text] of pairsOf(name, value, encoding, asItIs)) form.append(key, text);
    } else {
      for (const item of items) appendPart(form, name, item, encoding);
    }
  }
  return form;
}

function appendPart(form: FormData, name: string, value: unknown, { contentType }: Encoding): void {
  if (isBytes(value)) {
    const type = (value instanceof Blob && value.type) || contentType || "";
    const fileName = "name" in value && typeof value.name === "string" ? value.name : name;
    form.append(name, new Blob([value], { type }), fileName);
    return;
  }
  const type = contentType ?? (typeof value === "object" ? JSON_TYPE : "text/plain");
  if (type === "text/plain") form.append(name, textOf(value));
  // Only a Blob can give a part a type. With an empty name it is no file.
  else form.append(name, new Blob([contentOf(value, type)], { type }), "");
}
