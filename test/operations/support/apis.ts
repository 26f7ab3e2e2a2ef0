import { readdirSync } from "node:fs";
import { join } from "node:path";
import createClient from "openapi-fetch";
import { generateTargets } from "../../support/project.js";
import { load } from "../../support/typescript.js";

/** A project in which each document's operations are generated into a folder of its name. */
export function generateApis(documents, settings = {}) {
  const names = Object.keys(documents);
  return generateTargets(
    names.map((name) => ({ input: [`${name}.json`], out: name, operations: true, ...settings })),
    Object.fromEntries(names.map((name) => [`${name}.json`, documents[name]])),
  );
}

/** The classes of an output folder, by name. */
export function loadClasses(dir, out) {
  const files = readdirSync(join(dir, out, "operations"));
  return load(dir, files.map((file) => `export * from "./${out}/operations/${file}";`).join("\n"));
}

export const BASE = "http://127.0.0.1/base";

/** An instance whose requests go nowhere. They are kept in `sent`, and `answer` replies to them. */
export function offline(Api, answer = () => Response.json({}), options = {}) {
  const sent = [];
  const fetch = async (request) => (sent.push(request), answer(request));
  const client = createClient({ baseUrl: BASE, fetch, ...options });
  return { api: new Api(client), client, sent };
}

/** The request that one call makes. */
export async function requestOf(Api, method, input, options) {
  const { api, sent } = offline(Api, undefined, options);
  await api[method](input);
  return sent[0];
}

/** What a promise rejects with. */
export const rejection = (promise) =>
  promise.then(
    () => Promise.reject(new Error("it did not reject")),
    (error) => error,
  );

/** Each method of an output's classes or interfaces, as `file.method`. */
export function methodsIn(tree) {
  const modules = Object.entries(tree).filter(([path]) => path.startsWith("operations/"));
  const found = modules.flatMap(([path, text]) =>
    Array.from(text.matchAll(/^ {2}"?(\w+)"?(?:<.*?>)?\(request\b/gm), ([, name]) => `${path.slice(11, -3)}.${name}`),
  );
  return [...new Set(found)].sort();
}
