import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { tempDir, writeFiles } from "../../support/project.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs a server on loopback for as long as `use` takes. */
async function withServer(command, argumentsFor, readyPath, use) {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const server = spawn(command, argumentsFor(port), { stdio: ["ignore", "pipe", "pipe"] });
  let log = "";
  for (const stream of [server.stdout, server.stderr]) stream.on("data", (text) => (log += text));
  await once(server, "spawn");
  const closed = once(server, "close");
  try {
    while (!(await fetch(origin + readyPath).catch(() => undefined))) {
      if (server.exitCode !== null) throw new Error(`${command} exited ${server.exitCode}:\n${log}`);
      await sleep(100);
    }
    return await use(origin);
  } catch (error) {
    // `fetch` throws this when the server has died.
    await sleep(200);
    if (error instanceof TypeError) error.message += `\n${command} said:\n${log.slice(-2000)}`;
    throw error;
  } finally {
    server.kill();
    await closed;
  }
}

const JUDGES = join(import.meta.dirname, "judges");

function withJudge(argumentsFor, use) {
  if (!existsSync(join(JUDGES, "node_modules"))) execSync("npm ci --ignore-scripts --no-audit", { cwd: JUDGES });
  return withServer(process.execPath, argumentsFor, "/", use);
}

/** Prism answers 422 to a request that breaks the document, and otherwise makes up a reply that fits it. */
export function withPrism(document, use) {
  const cli = join(JUDGES, "node_modules/@stoplight/prism-cli/dist/index.js");
  return withJudge((port) => [cli, "mock", document, "--host", "127.0.0.1", "--port", String(port)], use);
}

export function withEnforcer(document, use) {
  return withJudge((port) => [join(JUDGES, "enforcer.cjs"), document, String(port)], use);
}

export function withAlertmanager(use) {
  const dir = writeFiles(tempDir(), { "config.yml": { route: { receiver: "none" }, receivers: [{ name: "none" }] } });
  const argumentsFor = (port) => [
    `--config.file=${join(dir, "config.yml")}`,
    `--storage.path=${join(dir, "data")}`,
    `--web.listen-address=127.0.0.1:${port}`,
    "--cluster.listen-address=",
  ];
  return withServer("prometheus-alertmanager", argumentsFor, "/-/ready", use);
}

/** Serves the `app` of a folder's app.py. */
export function withFastApi(folder, use) {
  const options = ["--app-dir", folder, "--host", "127.0.0.1", "--timeout-graceful-shutdown", "1"];
  // Python would leave its cache in the repository.
  const argumentsFor = (port) => ["PYTHONDONTWRITEBYTECODE=1", "uvicorn", "app:app", ...options, "--port", `${port}`];
  return withServer("env", argumentsFor, "/openapi.json", use);
}
