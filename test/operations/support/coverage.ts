import { readFileSync } from "node:fs";
import { load as parseYaml } from "js-yaml";
import * as assert from "uvu/assert";
import { BASE, loadClasses, offline } from "./apis.js";

const VERBS = ["get", "put", "post", "delete", "options", "head", "patch", "trace", "query"];

/** Calls every method of an output with a client that only listens, and compares the endpoints with the document's. */
export async function assertEveryOperation(document, dir, out) {
  const text = readFileSync(document, "utf8");
  const { paths = {} } = document.endsWith(".json") ? JSON.parse(text) : parseYaml(text);
  const expected = Object.entries(paths).flatMap(([path, item]) =>
    VERBS.filter((verb) => item[verb]).map((verb) => `${verb.toUpperCase()} ${path}`),
  );
  const variables = Object.keys(paths).flatMap((path) => path.match(/(?<=\{)[^}]+/g) ?? []);
  const path = Object.fromEntries(variables.map((name) => [name, "a"]));

  const reached = [];
  for (const Api of expected.length > 0 ? Object.values(await loadClasses(dir, out)) : []) {
    const { api, client } = offline(Api);
    client.use({
      onRequest({ request, schemaPath }) {
        assert.ok(request.url.startsWith(`${BASE}/`) && !request.url.includes("%7B"), request.url);
        reached.push(`${request.method} ${schemaPath}`);
      },
    });
    for (const name of Object.getOwnPropertyNames(Api.prototype)) if (name !== "constructor") await api[name]({ path });
  }
  assert.equal(reached.sort(), expected.sort(), document);
  return reached.length;
}
