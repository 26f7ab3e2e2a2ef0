import { suite } from "uvu";
import * as assert from "uvu/assert";
import { connect, juju } from "./support/client.js";
import { failure, rejection, SILENCE, withController } from "./support/controller.js";

const test = suite("the helpers of the Juju client");

/** A controller's clock moves between calls, and its lists come in any order. */
const statusOf = (state, call) => ({
  "controller-timestamp": `12:00:0${call}`,
  model: { "model-status": { status: "available", since: `12:00:0${call}` } },
  relations: call % 2 ? [{ id: 1 }, { id: 2 }] : [{ id: 2 }, { id: 1 }],
  applications: { since: { status: { status: state } } },
});
const stateOf = ({ applications }) => applications.since.status.status;

/** Answers each `FullStatus` with the next state, and then with `last`. */
function withStates(states, last, use, options) {
  let call = 0;
  const calls = {
    "Client.FullStatus": () => (call < states.length ? { response: statusOf(states[call], call++) } : last),
  };
  return withController({ calls, ...options }, async (controller) =>
    use((await connect(controller)).facades.client, controller),
  );
}

for (const release of ["2.9.43", "3.6.14", "4.0.12"]) {
  test(`watchStatus yields only changes, and ends on its signal while a call is out [${release}]`, () =>
    withStates(
      ["waiting", "waiting", "active", "active", "waiting"],
      SILENCE,
      async (client, controller) => {
        const [stop, seen] = [new AbortController(), []];
        controller.received("Client.FullStatus", 6).then(() => stop.abort());
        for await (const status of juju.watchStatus(client, { interval: 1, patterns: ["db"], signal: stop.signal })) {
          seen.push(stateOf(status));
          status.applications = null;
        }
        assert.equal(seen, ["waiting", "active", "waiting"]);
        assert.equal(controller.named("Client.FullStatus")[0].params, { patterns: ["db"] });
      },
      { release, offered: { Client: [8] } },
    ));
}

test("watchStatus ends on its signal between calls, and throws a refusal", () =>
  withStates(["waiting"], failure("permission denied", "unauthorized access"), async (client) => {
    const stop = new AbortController();
    const statuses = juju.watchStatus(client, { interval: 2 ** 30, signal: stop.signal });
    await statuses.next();
    setTimeout(() => stop.abort());
    assert.is((await statuses.next()).done, true);
    assert.is((await rejection(juju.watchStatus(client).next())).code, "unauthorized access");
  }));

test("waitForStatus gives the first status that fits, or the signal's reason", () =>
  withStates(["waiting", "active", "waiting"], SILENCE, async (client) => {
    const isActive = async (status) => stateOf(status) === "active";
    assert.is(stateOf(await juju.waitForStatus(client, isActive, { interval: 1 })), "active");
    const late = juju.waitForStatus(client, isActive, { interval: 1, signal: AbortSignal.timeout(20) });
    assert.is((await rejection(late)).name, "TimeoutError");
  }));

test("waitForStatus heeds its signal while isReady is pending, and during an endless interval", () =>
  withStates(["waiting", "waiting", "active"], SILENCE, async (client) => {
    const stop = new AbortController();
    const pending = () => new Promise(() => setTimeout(() => stop.abort()));
    assert.is((await rejection(juju.waitForStatus(client, pending, { signal: stop.signal }))).name, "AbortError");
    const options = { interval: Infinity, signal: AbortSignal.timeout(50) };
    const asleep = juju.waitForStatus(client, (status) => stateOf(status) === "active", options);
    assert.is((await rejection(asleep)).name, "TimeoutError");
  }));

test("a value that JSON would lose is not sent", () =>
  withStates(["active"], SILENCE, async (client, controller) => {
    for (const lost of [NaN, -Infinity, new Map([["a", 1]]), new Set(["a"])])
      assert.match((await rejection(client.fullStatus({ deep: [{ lost }] }))).message, 'Cannot send "lost"');
    await client.fullStatus({ patterns: ["db"] });
    assert.is(controller.named("Client.FullStatus").length, 1);
  }));

test("waitForAction throws for every ending but completed", async () => {
  const action = { tag: "action-2", name: "backup" };
  const wait = (enqueued, ...tasks) => {
    const write = (_, resolve) => resolve({ results: [{ action, ...tasks.shift() }] });
    return rejection(juju.waitForAction({ _transport: { write } }, enqueued, { interval: 1 }));
  };
  for (const status of ["failed", "cancelled", "aborted", "error"]) {
    const unfinished = ["pending", "running", "aborting"].map((status) => ({ status }));
    const { code, message, info } = await wait({ action }, ...unfinished, {
      status,
      message: "disk full",
      output: { a: 1 },
    });
    assert.equal([code, message, info.output], [status, `The action backup ended as "${status}": disk full`, { a: 1 }]);
  }
  const error = { message: "gone", code: "not found" };
  assert.is((await wait({ error })).code, "not found");
  assert.is((await wait({ action }, { error })).code, "not found");
});

test("a bulk result's error is thrown, however Juju spells its key", () => {
  const [gone, blocked] = [
    { message: "gone", code: "not found", info: { a: 1 } },
    { message: "blocked", code: "" },
  ];
  const fine = [{ result: 1 }, { error: null }, { Errors: null }, { Errors: [] }];
  assert.equal([juju.allResults(fine), juju.allResults(null), juju.oneResult([fine[0]])], [fine, [], fine[0]]);
  for (const failed of [
    [{ error: gone }, { error: blocked }],
    [{ Error: gone }, { Error: blocked }],
    [{ Errors: [gone, blocked] }],
  ]) {
    assert.throws(
      () => juju.allResults([...fine, ...failed]),
      (error) =>
        error instanceof juju.JujuError &&
        error.code === "not found" &&
        error.message === "gone\nblocked" &&
        error.info.a === 1,
    );
  }
  for (const results of [undefined, fine]) assert.throws(() => juju.oneResult(results), /Expected one result/);
});

test("tags are spelled as Juju spells them, both ways", () => {
  for (const [kind, id, tag] of [
    ["unit", "my-db2/10", "unit-my-db2-10"],
    ["application", "my-db", "application-my-db"],
    ["machine", "0/lxd/1", "machine-0-lxd-1"],
    ["user", "ann-1@external", "user-ann-1@external"],
    ["model", "0a1b-22-333", "model-0a1b-22-333"],
    ["storage", "pg-data/3", "storage-pg-data-3"],
    ["volume", "0/lxd/1/2", "volume-0-lxd-1-2"],
    ["filesystem", "my-db/0/2", "filesystem-my-db-0-2"],
    ["relation", "web:db my-db:server", "relation-web.db#my-db.server"],
    ["cloudcred", "aws/ann/my_key", "cloudcred-aws_ann_my%5fkey"],
  ]) {
    assert.equal([juju.tagOf(kind, id), juju.idOf(tag)], [tag, id]);
  }
  assert.throws(() => juju.idOf("db/0"), /is not a tag/);
});

test.run();
