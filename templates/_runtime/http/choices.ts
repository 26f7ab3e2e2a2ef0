import { essenceOf, forMediaType, labelOf, own, type Content, type Expected, type Table } from "./operation.js";
import { asJson, mismatch } from "./replies.js";

/** Each of these takes the media types of one reply, with the usual one first. */
type Choices = Table<Content>;

const bare = (mediaType: string): string => mediaType.toLowerCase().replace(/;\s*charset=[^;]*|[\s"]/g, "");

/** For a type that covers them all. */
export function byLabel(choices: Choices): Expected {
  return (response) => forMediaType(choices, labelOf(response)) ?? Object.values(choices)[0] ?? asJson;
}

/** For the type of the one that was asked for. Any reply can be text or a Blob, but other JSON is another type. */
export function byAccept(choices: Choices): Expected {
  const names = Object.fromEntries(Object.keys(choices).map((name) => [name, name]));
  return (response, accept = "") => {
    const name = (accept && forMediaType(names, accept.replace(/,.*/s, ""))) || (Object.keys(choices)[0] ?? "");
    const asked = own(choices, name) ?? asJson;
    // Two may differ only in a parameter, such as `version=2`.
    const label =
      Object.keys(choices).find((one) => bare(one) === bare(labelOf(response))) ?? essenceOf(labelOf(response));
    if (label === name || label === essenceOf(name) || !own(choices, label) || asked.read !== asJson.read) return asked;
    const way = /stream|jsonl|ndjson|json-seq/.test(label) ? 'parseAs: "items"' : `accept: "${label}"`;
    return { read: (received) => mismatch(received, `has another type than this call. Pass ${way} to get it`) };
  };
}
