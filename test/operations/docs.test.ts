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

const PAGE = "docs/calling-an-api.md";
const test = suite(PAGE);

test("it leads from a document to a call with a token, a stream, a query and a mock", async () => {
  const files = codeBlocks(PAGE, "ts").map((code) => [/^\/\/ (\S+)/.exec(code)[1], code]);
  const dir = project({
    "library-openapi.yaml": readFileSync(join(ROOT, "inputs", "library-openapi.yaml")),
    ...Object.fromEntries(files),
  });
  mustCodegen(dir, /^npx codegen (.*)$/m.exec(codeBlocks(PAGE, "sh")[0])[1].split(" "));
  mustCompile(dir, { compilerOptions: { types: ["node"], skipLibCheck: true } });
  const main = `${files.map(([path]) => `await import("./${path}");`).join("")} console.log("Done");`;
  writeFiles(dir, { "run.js": bundle(dir, main, { platform: "node", packages: "external" }) });

  const seen = [];
  const replies = { GET: [200, [{ id: 1, title: "Ariel" }]], POST: [409, { existingId: 7 }] };
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    seen.push([method, url, headers.authorization, await text(request)]);
    if (headers.accept === "text/event-stream") {
      response.writeHead(200, { "content-type": headers.accept }).write('data: {"id":2,"title":"Kim"}\n\n');
      return;
    }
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
    const { stdout } = await promisify(execFile)(process.execPath, ["run.js"], { cwd: dir, env });
    assert.is(stdout, "Ariel\nIt is book 7\nNew: Kim\nFound 1\nDone\n");
    assert.equal(seen, [
      ["GET", "/v1/books?genres=crime,poetry", "Bearer secret", ""],
      ["POST", "/v1/books", "Bearer secret", '{"title":"Emma"}'],
      ["GET", "/v1/books/new", "Bearer secret", ""],
      ["GET", "/v1/books?limit=10", "Bearer secret", ""],
    ]);
  } finally {
    server.close();
  }
});

test.run();
