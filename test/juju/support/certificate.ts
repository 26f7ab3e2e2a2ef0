import { generateKeyPairSync, sign, X509Certificate } from "node:crypto";

function der(tag, ...parts) {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
  const size = body.length;
  return Buffer.from([
    tag,
    ...(size < 128 ? [size] : size < 256 ? [0x81, size] : [0x82, size >> 8, size & 255]),
    ...body,
  ]);
}
const sequence = (...parts) => der(0x30, ...parts);
const oid = (hex) => der(0x06, Buffer.from(hex, "hex"));

/** A fresh self-signed certificate for one host name. Node can check these, and has no call that makes one. */
export function selfSigned(host) {
  const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const ecdsaWithSha256 = sequence(oid("2a8648ce3d040302"));
  const commonName = sequence(der(0x31, sequence(oid("550403"), der(0x0c, host))));
  const validity = sequence(der(0x17, "200101000000Z"), der(0x18, "99991231235959Z"));
  const key = publicKey.export({ type: "spki", format: "der" });
  const body = sequence(der(0x02, [1]), ecdsaWithSha256, commonName, validity, commonName, key);
  const certificate = sequence(body, ecdsaWithSha256, der(0x03, [0], sign("sha256", body, privateKey)));
  return {
    cert: new X509Certificate(certificate).toString(),
    key: privateKey.export({ type: "pkcs8", format: "pem" }),
  };
}
