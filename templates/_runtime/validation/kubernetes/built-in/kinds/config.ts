import type { KindCheck } from "../../schema.js";
import { byteLength, toUtf8 } from "../../../text.js";
import { immutable } from "../engine/changes.js";
import type { Field } from "../engine/field.js";
import { judge } from "../engine/kind.js";
import {
  all,
  apply,
  dropped,
  eachValue,
  entry,
  ifEmpty,
  ofKey,
  spelled,
  type Check,
  type Rule,
} from "../engine/rule.js";
import { doubtful, forbidden, invalid, missing, required, tooLong } from "../engine/verdicts.js";
import { dataKey, subdomain } from "../values/names.js";
import { holdsPem } from "../values/pem.js";

// No rule here may show a value: each refuses a key, or a whole map.

const MAX_BYTES = 1_048_576;

const decodedSize = ({ text }: Field): number => Math.floor((text.replace(/[\r\n=]/g, "").length * 3) / 4);
const sum = (sizes: readonly number[]): number => sizes.reduce((total, size) => total + size, 0);

const withoutLineBreaks: Check = () =>
  eachValue((value) => /[\r\n]/.test(value.text) && value.set(value.text.replace(/[\r\n]/g, "")));

function frozen(...members: string[]): Check {
  const verdict = (detail: string): Rule => forbidden(`the object is immutable: ${detail}`);
  return (object) => object.old.get("immutable").is(true) && all(["immutable", ...members], immutable(verdict));
}

const configMapRules: Check = (object) => {
  const [data, binary] = [object.get("data"), object.get("binaryData")];
  const size = sum([...data.entries.map(({ text }) => byteLength(text)), ...binary.entries.map(decodedSize)]);
  apply(size > MAX_BYTES && tooLong(MAX_BYTES), object.spelled("/[]"));
  return {
    data: eachValue(ofKey(dataKey, ({ text }) => binary.has(text) && invalid("is in binaryData too"))),
    binaryData: eachValue(ofKey(dataKey)),
  };
};

export const configMap: KindCheck = (request) =>
  judge(request, {
    defaults: { binaryData: withoutLineBreaks },
    name: subdomain,
    rules: configMapRules,
    changes: frozen("data", "binaryData"),
  });

const encoded = (text: string): string => btoa(Array.from(toUtf8(text), (byte) => String.fromCharCode(byte)).join(""));

/** The server moves `stringData` into `data`. The keys stay here, so that a cause can point at them. */
const secretDefaults: Check = (secret) => {
  const written = secret.get("stringData").entries.map(({ key, text }) => [key, encoded(text)]);
  const given = secret.get("data").entries.map(({ key, text }) => [key, text.replace(/[\r\n]/g, "")]);
  secret.get("data").set(Object.fromEntries([...given, ...written]));
  return { type: ifEmpty("Opaque") };
};

function isJsonObject(base64: string): boolean {
  try {
    const value: unknown = JSON.parse(atob(base64));
    return typeof value === "object" && !Array.isArray(value);
  } catch {
    return false;
  }
}

/** What each type of Secret must hold. */
const contents: Check = (data) => {
  const type = data.parent.get("type").text.replace(/^kubernetes\.io\/|.*/, "");
  const needs = (key: string): Rule => !data.has(key) && entry(key, missing(`the type ${type} needs this key`));
  const text = data.parent.get("stringData").spelled("data");
  const written = (key: string): Field => (text.has(key) ? text : data).entry(key);
  const json = (key: string): Rule =>
    needs(key) ||
    (!isJsonObject(data.get(key).text) && (() => apply(invalid("must be a JSON object"), written(key).holding({}))));
  const account = data.root.get("metadata", "annotations").entry("kubernetes.io/service-account.name");
  if (type === "service-account-token") apply(required(), account);
  return [
    type === "dockercfg" && json(".dockercfg"),
    type === "dockerconfigjson" && json(".dockerconfigjson"),
    type === "basic-auth" && needs("username") && needs("password") && [needs("username"), needs("password")],
    type === "ssh-auth" && entry("ssh-privatekey", required()),
    type === "tls" && [needs("tls.crt"), needs("tls.key")],
  ];
};

/** To YAML, `{ password:hunter2 }` is one key with no value, so such a key is not shown. */
const secretKey: Check = (item) =>
  item.isEmpty && /[^-.\w]/.test(String(item.key))
    ? apply(
        invalid("a key is malformed: put a space after its colon, and quote its value"),
        item.holding({}).spelled(""),
      )
    : ofKey(dataKey);

const secretRules: Check = (secret) => ({
  data: [
    eachValue((item) => !secret.get("stringData").has(String(item.key)) && secretKey),
    ({ entries }) => sum(entries.map(decodedSize)) > MAX_BYTES && tooLong(MAX_BYTES),
    contents,
  ],
  stringData: spelled("data", eachValue(secretKey)),
});

/** The server also parses the pair, and sees that the key fits the certificate. It warns of the first error alone. */
const keyPair: Check = (secret) => {
  const lacks = (key: string, block: string): boolean => !holdsPem(secret.get("data", key).text, block);
  const key = lacks("tls.crt", "CERTIFICATE") ? "tls.crt" : lacks("tls.key", "([A-Z]+ )?PRIVATE KEY") && "tls.key";
  if (!key) return false;
  const warning = doubtful(`This holds no ${key === "tls.crt" ? "certificate" : "private key"} in PEM`);
  return { [secret.get("stringData").has(key) ? "stringData" : "data"]: entry(key, warning) };
};

export const secret: KindCheck = (request) =>
  judge(request, {
    defaults: secretDefaults,
    name: subdomain,
    rules: secretRules,
    stored: { stringData: dropped },
    changes: [{ type: immutable() }, frozen("data")],
    warnings: (object) => object.get("type").is("kubernetes.io/tls") && keyPair,
  });
