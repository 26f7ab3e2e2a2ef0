import { spawn } from "node:child_process";
import { once as onceEmitted } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { stripe } from "../openapi/support/documents.js";
import { once } from "../support/once.js";
import { project, tempDir, writeFiles } from "../support/project.js";
import { readJson, ROOT } from "../support/shared.js";
import { bundle } from "../support/typescript.js";
import { cold, inTurn, PAIRS, runIn, tools } from "./measure.js";
import { megabytes, row, seconds } from "./report.js";

/** The document that a real Gitea serves. */
const gitea = once(async () => {
  const dir = tempDir();
  const server = spawn(join(ROOT, "test/support/gitea"), [dir], { stdio: "inherit" });
  for (; !existsSync(join(dir, "url")); await sleep(200))
    if (server.exitCode !== null) throw new Error("This job needs gitea and git on the PATH.");
  const reply = await fetch(`${readFileSync(join(dir, "url"), "utf8").trim()}/swagger.v1.json`);
  writeFiles(dir, { "gitea.json": await reply.text() });
  server.kill();
  await onceEmitted(server, "exit");
  return join(dir, "gitea.json");
});

export async function clients() {
  for (const [name, path] of Object.entries({ Gitea: await gitea(), Stripe: stripe().path })) {
    for (const [job, flags, peerName, peerArgs, limit] of [
      [`${name}, models and operations`, [], "hey-api", tools.heyApi(path), 0.6],
      ["The same with `--no-validate`", ["--no-validate"], "orval", tools.orval(path), 1],
    ]) {
      const [own, peer] = inTurn([tools.ours(path, "--operations", ...flags), peerArgs].map(cold), Math.min(PAIRS, 3));
      row(job, `${peerName}: ${seconds(peer.seconds)}`, seconds(own.seconds), { value: peer.ratio, limit });
    }
  }
}

export async function clientBundle() {
  const kilobytes = (args, source) => {
    const dir = project();
    runIn(dir, args);
    return Buffer.byteLength(bundle(dir, source, { minify: true })) / 1000;
  };
  const request = '{ path: { owner: "a", repo: "b" } }';
  const own = kilobytes(
    tools.ours(await gitea(), "--operations", "--functions"),
    `import createClient from "openapi-fetch";
    import { repoGet } from "./out/operations/repository.js";
    console.log(await repoGet(createClient({ baseUrl: "/api/v1" }), ${request}));`,
  );
  const peer = kilobytes(
    tools.heyApi(await gitea()),
    `import { repoGet } from "./out/sdk.gen.js"; console.log(await repoGet(${request}));`,
  );
  row("One call to Gitea with `--functions`, minified", `hey-api: ${peer.toFixed(1)} kB`, `${own.toFixed(1)} kB`, {
    value: own,
    limit: 12,
    unit: "kB",
  });
}

const itemSchema = { type: "object", properties: { id: { type: "integer" } } };
const responses = { 200: { description: "", content: { "application/jsonl": { itemSchema } } } };
const STREAMING = { openapi: "3.2.0", info: {}, paths: { "/": { get: { operationId: "follow", responses } } } };

/** Notes the live heap after a tenth of the items and after the last, while the loop is still running. */
const READ_ITEMS = `
  import { writeFileSync } from "node:fs";
  import createClient from "openapi-fetch";
  import { unwrap } from "./out/_runtime/index.js";
  import { follow } from "./out/operations/default.js";

  const chunk = '{"id":1234567}\\n'.repeat(1000);
  const body = new ReadableStream({ pull: (stream) => stream.enqueue(new TextEncoder().encode(chunk)) });
  const fetch = async () => new Response(body, { headers: { "content-type": "application/jsonl" } });
  const heap = [];
  let count = 0;
  for await (const _ of await unwrap(follow(createClient({ baseUrl: "http://127.0.0.1", fetch }), { parseAs: "items" }))) {
    if (++count !== 100_000 && count !== 1_000_000) continue;
    gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    if (heap.push((heapUsed + arrayBuffers) / 1e6) === 2) break;
  }
  writeFileSync("heap.json", JSON.stringify(heap));
`;

export function streamMemory() {
  const dir = project({ "api.json": STREAMING });
  runIn(dir, tools.ours("api.json", "--operations", "--functions"));
  writeFiles(dir, { "read.mjs": bundle(dir, READ_ITEMS, { platform: "node" }) });
  runIn(dir, ["--expose-gc", "read.mjs"]);
  const [early, late] = readJson(join(dir, "heap.json"));
  const heap = `${megabytes(late)} against ${megabytes(early)}`;
  row("Live memory after a million streamed items, against 100,000", "", heap, { value: late / early, limit: 1.1 });
}
