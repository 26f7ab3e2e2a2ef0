import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import macaroon from "macaroon";

/**
 * A discharger on loopback, and the macaroons of a controller that trusts it. They are signed and verified. Give it to
 * `startController` as `identity`.
 */
export async function withIdentity(use) {
  let rootKey = randomBytes(24);
  const caveatKey = randomBytes(24);
  const http = createServer(async (request, response) => {
    const headers = { "access-control-allow-origin": "*", "access-control-allow-headers": "*" };
    const reply = (status, body) =>
      response.writeHead(status, { ...headers, "content-type": "application/json" }).end(JSON.stringify(body));
    if (request.method === "OPTIONS") return reply(200, {});
    identity.discharges++;
    if (identity.refusal) return reply(401, { Code: "permission denied", Message: identity.refusal });
    const identifier = new URLSearchParams(await text(request)).get("id");
    reply(200, { Macaroon: macaroon.newMacaroon({ identifier, rootKey: caveatKey, version: 1 }).exportJSON() });
  });
  await once(http.listen(0, "127.0.0.1"), "listening");

  const identity = {
    discharges: 0,
    refusal: undefined,
    mint() {
      const minted = macaroon.newMacaroon({ identifier: "login", location: "juju", rootKey, version: 1 });
      minted.addThirdPartyCaveat(caveatKey, "is-authenticated-user", `http://127.0.0.1:${http.address().port}`);
      return minted.exportJSON();
    },
    accepts(slice) {
      try {
        const [primary, ...discharges] = macaroon.importMacaroons(slice);
        primary.verify(rootKey, () => null, discharges);
        return true;
      } catch {
        return false;
      }
    },
    expire() {
      rootKey = randomBytes(24);
    },
  };
  try {
    await use(identity);
  } finally {
    http.closeAllConnections();
    http.close();
  }
}
