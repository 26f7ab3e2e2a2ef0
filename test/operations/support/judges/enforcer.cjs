// enforcer.cjs DOCUMENT PORT: answers a request with the parameters that openapi-enforcer reads from it, or with 422.
const { createServer } = require("node:http");
const Enforcer = require("openapi-enforcer");

const [document, port] = process.argv.slice(2);
Enforcer(document, { hideWarnings: true }).then((api) =>
  createServer(({ method, url, headers }, response) => {
    const [read, error] = api.request({ method, path: url, headers });
    response.statusCode = error ? 422 : 200;
    response.end(
      JSON.stringify(error ? String(error) : { ...read.path, ...read.query, ...read.headers, ...read.cookie }),
    );
  }).listen(Number(port), "127.0.0.1"),
);
