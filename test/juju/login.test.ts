import { inspect } from "node:util";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { connect, juju } from "./support/client.js";
import { JWT, PASSWORD, rejection, withController } from "./support/controller.js";
import { withIdentity } from "./support/identity.js";

const test = suite("logging in to Juju");
const logIn = (controller, login, options) => connect(controller, options, login);
const sent = (controller, key) => controller.named("Admin.Login").map(({ params }) => params[key]);

// The package is built for browsers, and loads only where there is a `window`.
globalThis.window = globalThis;
const { Bakery } = await import("@canonical/macaroon-bakery");
delete globalThis.window;

/** In place of XMLHttpRequest, which Node lacks. */
async function sendRequest(url, method, headers, body, _, callback) {
  const response = await fetch(url, { method, headers, body });
  const getResponseHeader = (name) => response.headers.get(name);
  callback({ target: { status: response.status, responseText: await response.text(), getResponseHeader } });
}

const withMacaroons = (use) =>
  withIdentity((identity) =>
    withController({ identity }, (controller) => use(controller, identity, new Bakery({ sendRequest }))),
  );

test("a token is sent in base64, whichever way it is given, and appears in no error", () =>
  withController({}, async (controller) => {
    for (const token of [JWT, btoa(JWT), `${JWT}\n`]) assert.ok((await logIn(controller, { token })).facades.client);
    assert.equal(controller.frames[0].params, { token: btoa(JWT), "client-version": "3.0.0" });
    const error = await rejection(logIn(controller, { token: `${JWT}x` }));
    assert.is(error.message, "invalid jwt authToken in request: ***");
    assert.not.match(inspect(error, { depth: null }), "eyJ");
  }));

test("a tag is taken as one, and a user whose name looks like a tag can still log in", async () => {
  await withController({}, async (controller) => {
    await logIn(controller, { username: "user-admin", password: PASSWORD });
    assert.equal(sent(controller, "auth-tag"), ["user-admin"]);
  });
  await withController({ user: "user-ci" }, async (controller) => {
    assert.ok((await logIn(controller, { username: "user-ci", password: PASSWORD })).facades.client);
  });
});

test("an empty secret says so, keeps the controller's reason, and recommends no bakery", () =>
  withController({}, async (controller) => {
    const logins = [
      [{ username: "admin", password: "" }, "The password is empty. The controller says: invalid login macaroon"],
      [{ username: "admin" }, "The password is empty. The controller says: invalid login macaroon"],
      [
        { username: "bob@external", password: "" },
        "The password is empty. The controller says: invalid entity name or password",
      ],
      [{ token: "" }, "The token is empty. The controller says: no credentials provided"],
      [{}, "The login has no password or token. The controller says: no credentials provided"],
    ];
    for (const [login, message] of logins) assert.is((await rejection(logIn(controller, login))).message, message);
    const error = await rejection(logIn(controller, logins[0][0]));
    assert.instance(error, juju.DischargeRequiredError);
    assert.is(error.reason, "invalid login macaroon");
  }));

test("the default clientVersion is taken by 2.9.33 and later, and can be replaced", async () => {
  const calls = { "Client.WatchAll": () => ({ response: {} }) };
  const outcomes = [
    ["2.9.43", undefined, true],
    ["3.1.0", undefined, true],
    ["4.0.12", undefined, true],
    ["2.9.43", "3.6.14", false],
    ["2.9.20", undefined, false],
    ["2.9.20", "2.9.20", true],
  ];
  for (const [release, clientVersion, works] of outcomes) {
    await withController({ release, calls }, async (controller) => {
      const { client } = (await connect(controller, { clientVersion })).facades;
      assert.is(await client.watchAll().then(Boolean, () => false), works, `${clientVersion} on ${release}`);
    });
  }
});

test("Canonical's bakery logs in an external or a local user, and its macaroons serve until they expire", () =>
  withMacaroons(async (controller, identity, bakery) => {
    assert.ok((await logIn(controller, { bakery })).facades.client);
    await logIn(controller, { bakery });
    assert.equal([identity.discharges, controller.frames.length], [1, 3]);
    identity.expire();
    assert.ok((await logIn(controller, { bakery, username: "admin" })).facades.client);
    bakery.storage.set(controller.url, "damaged!");
    await logIn(controller, { bakery });
    assert.is(identity.discharges, 3);
  }));

test("a bakery that is refused, that throws, or whose discharge does not help ends the login with the reason", () =>
  withMacaroons(async (controller, identity, bakery) => {
    identity.refusal = "not on the list";
    const bakeries = [
      [bakery, "could not discharge the macaroon: not on the list"],
      [{ discharge: () => JSON.parse("") }, "could not discharge the macaroon: Unexpected end"],
      [{ discharge: (macaroon, onSuccess) => onSuccess([macaroon]) }, "The discharged macaroon was refused"],
    ];
    for (const [bakery, message] of bakeries) {
      const error = await rejection(logIn(controller, { bakery }));
      assert.instance(error, juju.DischargeRequiredError);
      assert.match(error.message, message);
      assert.is(error.reason, "invalid login macaroon");
    }
    assert.not.ok(bakery.storage.get(controller.url));
    await controller.deserted();
  }));

test("a discharge that waits for a person ends with the signal, or with the socket", () =>
  withMacaroons(async (controller) => {
    const abort = new AbortController();
    const waiting = (meanwhile) => ({ bakery: { discharge: meanwhile } });
    const cancelled = logIn(
      controller,
      waiting(() => abort.abort()),
      { signal: abort.signal },
    );
    assert.is((await rejection(cancelled)).name, "AbortError");
    assert.instance(
      await rejection(
        logIn(
          controller,
          waiting(() => controller.stop()),
        ),
      ),
      juju.ConnectionError,
    );
  }));

test.run();
