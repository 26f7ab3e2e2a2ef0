import { own, type Writer } from "./operation.js";
import { asItIs, contentOf, pairsOf, urlEncoded, type Encoding, type Encodings } from "./styles.js";
import { isBytes, isRecord, listOf, membersOf, plain, textOf } from "./values.js";

const JSON_TYPE = "application/json";

/** A field that has no style is JSON if it is an object. The media type of a list is that of each item. */
export function inForm(fields?: Encodings): (values: unknown) => string {
  return (values) => {
    const members = membersOf(values).flatMap(([name, value]) =>
      (isStyled(own(fields, name)) ? [value] : listOf(value)).map((item): [string, unknown] => [name, item]),
    );
    return urlEncoded(members, (name, item) => own(fields, name) ?? (isRecord(item) ? { contentType: JSON_TYPE } : {}));
  };
}

export function formBody(fields?: Encodings): Writer {
  return (value, mediaType) => [value instanceof URLSearchParams ? value : inForm(fields)(plain(value)), mediaType];
}

export function multipartBody(fields?: Encodings): Writer {
  return (value) => [value instanceof FormData ? value : multipart(plain(value), fields), null];
}

/** Only multipart can carry a file, so a body that holds one goes as that. */
export function unlessFiles(usual: Writer, withFiles: Writer): Writer {
  const holdsFile = (value: unknown): boolean =>
    isBytes(value) || (typeof value === "object" && membersOf(value).some(([, member]) => holdsFile(member)));
  return (value, mediaType) => (holdsFile(plain(value)) ? withFiles : usual)(value, mediaType);
}

function multipart(data: unknown, fields: Encodings | undefined): FormData {
  const form = new FormData();
  for (const [name, value] of membersOf(data)) {
    const encoding = own(fields, name) ?? {};
    const items = listOf(value);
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

function isStyled(encoding: Encoding | undefined): boolean {
  return encoding !== undefined && encoding.contentType === undefined;
}
