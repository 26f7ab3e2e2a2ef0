import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { codeBlocks } from "../support/docs.js";
import { mustCodegen, project, writeFiles } from "../support/project.js";
import { ROOT } from "../support/shared.js";
import { bundle, mustCompile } from "../support/typescript.js";

const PAGE = "docs/operations.md";
const test = suite(PAGE);

test("it leads from a document to calls with a token", async () => {
  const dir = project({
    "library-openapi.yaml": readFileSync(join(ROOT, "inputs", "library-openapi.yaml")),
    "src/main.ts": codeBlocks(PAGE, "ts")[0],
  });
  mustCodegen(dir, /^npx codegen (.*)$/m.exec(codeBlocks(PAGE, "sh")[0])[1].split(" "));
  mustCompile(dir, { compilerOptions: { types: ["node"], skipLibCheck: true } });
  writeFiles(dir, { "run.js": bundle(dir, 'import "./src/main.js";', { platform: "node" }) });

  const seen = [];
  const replies = { GET: [200, [{ id: 1, title: "Ariel" }]], POST: [201, { id: 2, title: "Emma" }], PUT: [204] };
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    seen.push([method, url, headers.authorization, /"Emma"|filename="emma.png"|$/.exec(await text(request))[0]]);
    const [status, body] = replies[method];
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    const env = {
      ...process.env,
      LIBRARY_URL: `http://127.0.0.1:${server.address().port}/v1`,
      LIBRARY_TOKEN: "secret",
    };
    const run = async () => (await promisify(execFile)(process.execPath, ["run.js"], { cwd: dir, env })).stdout;
    assert.is(await run(), "Ariel\n");
    assert.equal(seen, [
      ["GET", "/v1/books?genres=crime,poetry&limit=10", "Bearer secret", ""],
      ["POST", "/v1/books", "Bearer secret", '"Emma"'],
      ["PUT", "/v1/books/2/cover", "Bearer secret", 'filename="emma.png"'],
    ]);
    replies.POST = [409, { existingId: 7 }];
    assert.is(await run(), "Ariel\nIt is book 7\n");
  } finally {
    server.close();
  }
});

test.run();
