import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { CodegenError, generate } from "jukegen";
import * as assert from "uvu/assert";
import { CLI, readTree, tempDir, writeFiles } from "../support/project.js";
import { crd as anyCrd, object } from "../support/schemas.js";

// Shared by the tests of the command and of everything around the compiler. Most of them call the built `generate`
// in this process, which saves loading the printer for each.
process.env.JUKEGEN_CACHE_DIR = tempDir();

export const RECORD = ".jukegen-files";

export function crd(
  kind = "Widget",
  group = "example.com",
  spec = { size: { type: "integer", description: "Größe." } },
) {
  return anyCrd(kind, { spec: object(spec) }, { group });
}

export const JUJU = [
  { Name: "Pinger", Version: 1, Schema: { type: "object", properties: { Ping: { type: "object" } } } },
];

/** A folder with these files, and `run`, which generates `in` into `out` unless told otherwise. */
export function workspace(files = { "in/widget.json": crd() }) {
  const dir = writeFiles(tempDir(), files);
  const at = (...parts) => join(dir, ...parts);
  const locate = (input) => (typeof input === "string" && !input.includes(":") ? at(input) : input);
  return {
    dir,
    at,
    write: (more) => writeFiles(dir, more),
    tree: (path = "out") => readTree(at(path)),
    run: ({ input = "in", out = "out", ...rest } = {}) =>
      generate({ input: [input].flat().map(locate), out: at(out), ...rest }),
  };
}

/** The errors of a run that must fail. */
export async function errorsOf(running) {
  const error = await running.then(
    () => assert.unreachable("the run should have failed"),
    (thrown) => thrown,
  );
  assert.instance(error, CodegenError);
  return error.diagnostics.filter(({ severity }) => severity === "error");
}

export const codes = (diagnostics) => diagnostics.map(({ code }) => code);

/** Changes if anything below a folder is made, removed, replaced or written to. */
export function footprint(dir) {
  return ["", ...readdirSync(dir, { recursive: true }).sort()].map((path) => {
    const { ino, mtimeMs, ctimeMs } = statSync(join(dir, path));
    return `${path} ${ino} ${mtimeMs} ${ctimeMs}`;
  });
}

/** Starts the command without blocking this process, which may have to answer its requests. */
export function start(cwd, args, { env = {}, script = CLI } = {}) {
  const child = spawn(process.execPath, [script, ...args], { cwd, env: { ...process.env, ...env } });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].on("data", (chunk) => (output[name] += chunk));
  return { child, output, done: once(child, "close").then(([status, signal]) => ({ status, signal, ...output })) };
}

/** Calls `use` with a server on loopback. */
export async function withServer(handle, use) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push({ url: request.url, authorization: request.headers.authorization });
    handle(request, response, requests.length);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${server.address().port}`;
  try {
    return await use({ server, host, url: `http://${host}`, requests });
  } finally {
    server.closeAllConnections();
    server.close();
  }
}
