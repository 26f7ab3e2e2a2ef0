import type { KindCheck } from "../../schema.js";
import { judge } from "../engine/kind.js";
import { always, apply, each, onCreate, type Check } from "../engine/rule.js";
import { invalid, once, oneOf, required } from "../engine/verdicts.js";
import { isSubdomain, pathSegment } from "../values/names.js";
import { atLeast } from "../values/numbers.js";
import { holdsPem } from "../values/pem.js";

const USAGES = [
  "any",
  "cert sign",
  "client auth",
  "code signing",
  "content commitment",
  "crl sign",
  "data encipherment",
  "decipher only",
  "digital signature",
  "email protection",
  "encipher only",
  "ipsec end system",
  "ipsec tunnel",
  "ipsec user",
  "key agreement",
  "key encipherment",
  "microsoft sgc",
  "netscape sgc",
  "ocsp signing",
  "s/mime",
  "server auth",
  "signing",
  "timestamping",
];

/** The server also parses it, and checks its signature. The value is not shown, since it may be the private key. */
const holdsRequest: Check = (field) =>
  !holdsPem(field.text, "CERTIFICATE REQUEST") &&
  apply(invalid("must hold a CERTIFICATE REQUEST in PEM"), field.holding({}));

const signerName: Check = ({ text }) => {
  if (text === "kubernetes.io/legacy-unknown") return invalid("this signer takes no new requests");
  const [domain = "", name = "", ...more] = text.split("/");
  const isValid =
    domain.includes(".") && isSubdomain(domain) && name.split(".").every(isSubdomain) && more.length === 0;
  return !isValid && invalid('use a domain and a name in lower case, as in "example.com/signer"');
};

export const signingRequest: KindCheck = (request) =>
  judge(request, {
    name: pathSegment,
    // An update leaves the stored spec as it is.
    rules: onCreate({
      spec: always({
        expirationSeconds: atLeast(600),
        request: always(holdsRequest),
        signerName: required(signerName),
        usages: required(each(oneOf(...USAGES), once())),
      }),
    }),
  });
