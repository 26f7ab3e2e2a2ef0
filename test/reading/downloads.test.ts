import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { stringify } from "yaml";
import { sha256 } from "../../generator/support/digest.js";
import { LIMITS } from "../../generator/reading/limits.js";
import { download } from "../../generator/reading/sources/download.js";
import { codes, crd, errorsOf, JUJU, start, withServer, workspace } from "../cli/support.js";
import { readTree, tempDir } from "../support/project.js";

const downloads = suite("downloads");
const widget = JSON.stringify(crd());
const serveWidget = (_, response) => response.end(widget);
const kinds = ({ files }) => files.flatMap(({ path }) => /^example\.com\/v1\/([A-Z]\w+)/.exec(path)?.[1] ?? []);

const PROXY_VARIABLES = ["http_proxy", "https_proxy", "no_proxy"].flatMap((name) => [name, name.toUpperCase()]);

/** Ports come round again, so each test has its own cache. No proxy of the machine's may take these requests. */
function test(name, body) {
  downloads(name, async () => {
    const original = { ...process.env };
    const dropProxies = () => PROXY_VARIABLES.forEach((variable) => delete process.env[variable]);
    dropProxies();
    process.env.JUKEGEN_CACHE_DIR = tempDir();
    try {
      await body();
    } finally {
      dropProxies();
      Object.assign(process.env, original);
    }
  });
}

test("a download is cached until --refresh, or until its pin changes", async () => {
  const space = workspace({});
  let body = widget;
  const input = await withServer(
    (_, response) => response.end(body),
    async ({ url, requests }) => {
      const source = `${url}/crd`;
      assert.equal(kinds(await space.run({ input: source })), ["Widget"]);
      body = JSON.stringify(crd("Gadget"));
      assert.equal(kinds(await space.run({ input: source })), ["Widget"]);
      assert.is(requests.length, 1);
      assert.equal(kinds(await space.run({ input: source, refresh: true })), ["Gadget"]);
      body = widget;
      assert.equal(kinds(await space.run({ input: { source, sha256: sha256(widget) } })), ["Widget"]);
      body = "tampered";
      const pinned = { input: { source, sha256: sha256(widget) }, refresh: true };
      assert.equal(codes(await errorsOf(space.run(pinned))), ["sha256-mismatch"]);
      return source;
    },
  );
  assert.equal(kinds(await workspace({}).run({ input })), ["Widget"], "with the server gone");
});

test("neither a login page, nor a check, nor a damaged entry ends up as the cached schema", () =>
  withServer(
    (_, response, count) => response.end(count === 1 ? "<html>Sign in</html>" : widget),
    async ({ url, requests }) => {
      const space = workspace({});
      await errorsOf(space.run({ input: url }));
      await errorsOf(space.run({ input: url, check: true }));
      assert.equal(readTree(process.env.JUKEGEN_CACHE_DIR), {});
      await space.run({ input: url });
      const shelf = join(process.env.JUKEGEN_CACHE_DIR, "downloads-v1");
      writeFileSync(join(shelf, readdirSync(shelf)[0]), widget.slice(0, 99));
      assert.equal(kinds(await space.run({ input: url })), ["Widget"]);
      assert.is(requests.length, 4);
    },
  ));

test("429, 5xx and a dropped connection are tried again, and a 404 is not", async () => {
  const flaky = (request, response, count) => {
    if (request.url === "/dropped" && count === 4) return request.socket.destroy();
    response.writeHead(request.url === "/gone" ? 404 : ([429, 503][count - 1] ?? 200)).end(widget);
  };
  await withServer(flaky, async ({ url, requests }) => {
    assert.equal(kinds(await workspace({}).run({ input: [`${url}/busy`, `${url}/dropped`] })), ["Widget"]);
    assert.match((await errorsOf(workspace({}).run({ input: `${url}/gone` })))[0].message, "HTTP 404");
    assert.is(requests.length, 6);
  });
});

test("Retry-After may be a date, and is waited for", () => {
  let until;
  const busy = (_, response) => {
    until ??= new Date(Date.now() + 2000).toUTCString();
    // With its own pauses alone, the client would use up a second try too early.
    response.writeHead(Date.now() < Date.parse(until) - 50 ? 503 : 200, { "retry-after": until }).end(widget);
  };
  return withServer(busy, async ({ url, requests }) => {
    assert.is(String((await download([new URL(url)], "busy")).bytes), widget);
    assert.is(requests.length, 2);
  });
});

test("an answer that ends too soon is tried again, and never used or cached", () => {
  const yaml = stringify(crd("Widget", "example.com", { a: { type: "string" }, z: { type: "string" } }));
  // Stored and not compressed, so that what comes before the cut is a schema that lacks a field.
  const stored = gzipSync(yaml, { level: 0 });
  const cuts = {
    gzip: (response) =>
      response.writeHead(200, { "content-encoding": "gzip" }).end(stored.subarray(0, stored.lastIndexOf("z:"))),
    brotli: (response) =>
      response.writeHead(200, { "content-encoding": "br" }).end(brotliCompressSync(yaml).subarray(0, -9)),
    length: (response) =>
      response.socket.end(`HTTP/1.1 200 OK\r\nconnection: close\r\ncontent-length: 9999\r\n\r\n${yaml}`),
    chunks: (response) => response.write(yaml, () => response.socket.end()),
  };
  const seen = new Set();
  const serve = ({ url }, response) => {
    const [, how, always] = url.split("/");
    if (always || !seen.has(how)) cuts[how](response);
    else response.writeHead(200, { "content-encoding": "gzip" }).end(stored);
    seen.add(always ? url : how);
  };
  return withServer(serve, async ({ url }) => {
    const failing = errorsOf(workspace({}).run({ input: `${url}/gzip/always` }));
    for (const how of Object.keys(cuts))
      assert.is(String((await download([new URL(`${url}/${how}`)], how)).bytes), yaml);
    assert.match((await failing)[0].message, "cut short");
    assert.equal(readTree(process.env.JUKEGEN_CACHE_DIR), {});
  });
});

test("a download is limited in time, in size once unpacked, and in redirects", () => {
  const hostile = ({ url }, response) => {
    if (url === "/slow") response.write("{");
    else if (url === "/loop") response.writeHead(302, { location: "/loop" }).end();
    else if (url === "/large") response.writeHead(200, { "content-length": LIMITS.bytes + 1 }).write("{");
    else
      response
        .writeHead(200, { "content-encoding": "gzip" })
        .end(gzipSync(Buffer.alloc(LIMITS.bytes + 1), { level: 1 }));
  };
  return withServer(hostile, async ({ url }) => {
    const slow = await download([new URL(`${url}/slow`)], "slow", { timeLimitMs: 100 }).catch((error) => error);
    assert.match(slow.message, "longer than the limit of 0.1 s");
    const errors = await errorsOf(workspace({}).run({ input: [`${url}/large`, `${url}/packed`, `${url}/loop`] }));
    assert.equal(codes(errors), ["past-limit", "past-limit", "download-failed"]);
  });
});

test("credentials reach their own server, and no other server, message or file", () =>
  withServer(serveWidget, (mirror) => {
    const origin = ({ url }, response) => {
      if (url.startsWith("/moved")) response.writeHead(302, { location: `${mirror.url}/crd` }).end();
      else response.writeHead(url.startsWith("/broken") ? 200 : 401).end('{"a');
    };
    return withServer(origin, async ({ host, requests }) => {
      const space = workspace({});
      await space.run({ input: `http://me:s3cret%2F@${host}/moved?token=s3cret` });
      assert.equal(requests, [{ url: "/moved?token=s3cret", authorization: `Basic ${btoa("me:s3cret/")}` }]);
      assert.equal(mirror.requests, [{ url: "/crd", authorization: undefined }]);
      assert.not.match(JSON.stringify([space.tree(), readTree(process.env.JUKEGEN_CACHE_DIR)]), "s3cret");

      const failing = [
        `http://me:s3cret@${host}/denied?token=s3cret`,
        `http://s3cret@${host}/broken`,
        `http://me:s3cret/x@${host}/unparsable`,
        `htp://me:s3cret@${host}/scheme`,
        "k8s:1.34.3",
      ];
      const args = [...failing, "--base-url", `http://me:s3cret@${host}`, "--out", "out"];
      const { status, stdout, stderr } = await start(space.dir, args).done;
      assert.is(status, 1);
      assert.is(stderr.split("\n").filter((line) => line.startsWith("error: ") && line.includes(host)).length, 5);
      assert.not.match(stdout + stderr, "s3cret");
    });
  }));

test("the proxy variables are honoured, and nothing else is printed", () =>
  withServer(serveWidget, (origin) =>
    withServer(serveWidget, async (proxy) => {
      const tunnels = [];
      proxy.server.on("connect", ({ url }, socket) => {
        tunnels.push(url);
        socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
      });
      const args = [`${origin.url}/crd`, "--out", "out", "--quiet"];
      const proxied = await start(tempDir(), args, { env: { HTTP_PROXY: proxy.url } }).done;
      assert.equal([proxied.status, proxied.stdout + proxied.stderr], [0, ""]);
      assert.equal([proxy.requests.map(({ url }) => url), origin.requests], [[`${origin.url}/crd`], []]);

      Object.assign(process.env, { http_proxy: proxy.url, https_proxy: proxy.url });
      assert.match((await errorsOf(workspace({}).run({ input: `https://${origin.host}/crd` })))[0].message, "403");
      assert.equal(tunnels, [origin.host]);
      process.env.no_proxy = "127.0.0.1";
      await workspace({}).run({ input: `${origin.url}/direct` });
      assert.is(origin.requests.length, 1);
    }),
  ));

test("k8s: and juju: name a release's schema, under either spelling of Juju's tags", () => {
  const definitions = { "io.k8s.api.core.v1.Toleration": { type: "object", properties: { key: { type: "string" } } } };
  const published = {
    "/raw/kubernetes/kubernetes/v1.34.3/api/openapi-spec/swagger.json": { swagger: "2.0", definitions },
    "/raw/juju/juju/v3.6.14/apiserver/facades/schema.json": JUJU,
    "/raw/juju/juju/juju-2.9.42/apiserver/facades/schema.json": JUJU,
    "/raw/juju/juju/v4.0-beta7/apiserver/facades/schema.json": JUJU,
  };
  const serve = ({ url }, response) =>
    response.writeHead(published[url] ? 200 : 404).end(JSON.stringify(published[url]));
  return withServer(serve, async ({ url, requests }) => {
    const space = workspace({});
    const run = (input, more) => space.run({ input, baseUrl: `${url}/raw/`, ...more });
    const facade = () => space.tree()["facades/pinger/PingerV1.ts"];

    await run("k8s:v1.34.3");
    assert.ok(space.tree()["v1/Toleration.ts"]);
    for (const build of ["+k3s1", "+rke2r1", "-eks-4f2d1c0", "-gke.1200"]) {
      assert.equal((await run(`k8s:v1.34.3${build}`)).written, [], build);
    }
    assert.match((await errorsOf(run("k8s:1.34.3-rc.1")))[0].message, "404", "a candidate is not the release");
    await run("juju:3.6.14-genericlinux-amd64");
    for (const version of ["3.6.14", "4.0-beta7", "2.9.42"]) {
      await run(`juju:${version}`);
      assert.match(facade(), version);
    }
    const asked = requests.length;
    await run("juju:2.9.42", { jujuVersion: "9.9.9" });
    assert.match(facade(), "9.9.9");
    assert.equal(codes(await errorsOf(run(["k8s:1.34", "juju:../../x"]))), ["bad-release", "bad-release"]);
    assert.is(requests.length, asked);
    assert.match((await errorsOf(run("juju:9.9.9")))[0].message, /404 .*\/v9\.9\.9\/.*404 .*\/juju-9\.9\.9\//);
  });
});

downloads.run();
