import { join } from "node:path";
import createClient from "openapi-fetch";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { generateTargets, readTree } from "../support/project.js";
import { ROOT } from "../support/shared.js";
import { load, mustCompile } from "../support/typescript.js";
import { DEFAULT_PATH, fill } from "./gitea/scenario.js";
import { withGitea } from "./gitea/server.js";

const test = suite("a real Gitea");

const FLAGS = { input: "gitea.json", operations: true, functions: true, validateReplies: true };
const TARGETS = [
  { ...FLAGS, out: "mended", optionalNulls: true, overlay: join(ROOT, "test/servers/gitea/overlay.yaml") },
  { ...FLAGS, out: "nulls", optionalNulls: true },
  { ...FLAGS, out: "published" },
];

/** The operations of one output, by their ids in lower case. */
async function operationsIn(dir, out) {
  const modules = Object.keys(readTree(join(dir, out, "operations")));
  const loaded = await load(dir, modules.map((name) => `export * from "./${out}/operations/${name}";`).join("\n"));
  return new Map(Object.entries(loaded).map(([name, operation]) => [name.toLowerCase(), operation]));
}

/** Whether JSON holds anything but empty lists, zeros and an `ok`. */
function hasData(value) {
  if (typeof value !== "object" || value === null) return Boolean(value);
  return Object.entries(value).some(([key, member]) => key !== "ok" && hasData(member));
}

/** A reply that the document does not describe passes unchecked, and so proves nothing. */
function hasSchema({ paths, responses: named }, id, status) {
  const { responses } = Object.values(paths)
    .flatMap(Object.values)
    .find(({ operationId }) => operationId === id);
  const declared = responses[status];
  return (named[declared?.$ref?.split("/").at(-1)] ?? declared)?.schema !== undefined;
}

test("every reply is what its type says, under --optional-nulls and an overlay", () =>
  withGitea(async (url, token) => {
    const document = await (await fetch(`${url}/swagger.v1.json`)).json();
    const dir = generateTargets(TARGETS, { "gitea.json": document });
    mustCompile(dir, { include: ["mended/operations"] });
    const [mended, nulls, published] = await Promise.all(TARGETS.map(({ out }) => operationsIn(dir, out)));

    const settings = { baseUrl: url + document.basePath, headers: { Authorization: `token ${token}` } };
    const withData = new Set();
    const refused = new Map([mended, nulls, published].map((operations) => [operations, new Map()]));

    /** Sends one request, and has each of the outputs read the same reply. */
    async function send(id, given = {}) {
      const request = { ...given, path: { ...DEFAULT_PATH, ...given.path } };
      let sent;
      const client = createClient({ ...settings, fetch: async (asked) => (await (sent ??= fetch(asked))).clone() });
      for (const [operations, errors] of refused) {
        await operations
          .get(id.toLowerCase())(client, request)
          .catch((error) => {
            if (!error.response) throw error;
            if (error.response.ok) errors.set(id, error.message);
          });
      }
      const response = await sent;
      const text = await response.text();
      const data = text && response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : undefined;
      if (response.ok && hasData(data) && hasSchema(document, id, response.status)) withData.add(id);
      return { ok: response.ok, text, data };
    }

    const known = await fill(async (id, request) => {
      const { ok, text, data } = await send(id, request);
      assert.ok(ok, `${id}: ${text}`);
      return data;
    }, url);
    for (const [template, { get }] of Object.entries(document.paths)) {
      const path = Object.assign(
        { ...DEFAULT_PATH },
        ...Object.keys(known).map((part) => template.includes(part) && known[part]),
      );
      const isReachable = template.match(/(?<=\{)[^}]+/g)?.every((name) => name in path) ?? true;
      const needsQuery = get?.parameters?.some((parameter) => parameter.required && parameter.in === "query");
      if (get && isReachable && !needsQuery) await send(get.operationId, { path });
    }

    const [left, forOverlay, forEither] = [...refused.values()];
    console.log(
      `Gitea ${document.info.version}: ${withData.size} operations replied with data that a schema describes. ` +
        `As published, ${forEither.size} were refused. With --optional-nulls, ${forOverlay.size} still needed the overlay.`,
    );
    assert.is([...left.values()].join("\n"), "");
    assert.ok(withData.size >= 100);
    assert.ok(forEither.size > forOverlay.size && forOverlay.size > 0, "each correction is needed");
  }));

test.run();
