import { join } from "node:path";
import { gitHub, stripe } from "../openapi/support/documents.js";
import { project, writeFiles } from "../support/project.js";
import { CLOSE_PAIRS, cold, inTurn, PEERS, runIn, runNode, tools } from "./measure.js";
import { row, seconds } from "./report.js";

const ours = (input) => tools.ours(input, "--emit", "interfaces", "--operations");

export function operations() {
  for (const [name, { path }, limit] of [
    ["GitHub", gitHub(), 0.5],
    ["Stripe", stripe(), 0.55],
  ]) {
    const [own, peer] = inTurn([ours(path), tools.openapiTypescript(path)].map(cold));
    row(`${name}, interfaces and operations`, `openapi-typescript: ${seconds(peer.seconds)}`, seconds(own.seconds), {
      value: peer.ratio,
      limit,
    });
  }
}

const CALLS = [
  ["GitHub", gitHub, '"/repos/{owner}/{repo}", { params: { path: { owner: "a", repo: "b" } } }', 1],
  ["Stripe", stripe, '"/v1/invoices/{invoice}", { params: { path: { invoice: "a" } } }', 1.1],
];

/** The same program, which calls one operation through openapi-fetch, on each tool's `paths`. */
export function operationsCompiler() {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    types: [],
    target: "es2022",
    module: "nodenext",
  };
  for (const [name, document, call, limit] of CALLS) {
    const jobs = [
      [ours(document().path), "paths"],
      [tools.openapiTypescript(document().path), "types"],
    ].map(([args, module]) => {
      const dir = project();
      runIn(dir, args);
      writeFiles(dir, {
        "tsconfig.json": { compilerOptions, include: ["main.ts"] },
        "main.ts": `import createClient from "openapi-fetch";
          import type { paths } from "./out/${module}.js";
          export const id = (await createClient<paths>().GET(${call})).data?.id;`,
      });
      return () => runNode([join(PEERS, "node_modules/typescript/bin/tsc"), "-p", "."], dir);
    });
    const [own, peer] = inTurn(jobs, CLOSE_PAIRS);
    row(`\`tsc\` on one call to ${name}`, `openapi-typescript: ${seconds(peer.seconds)}`, seconds(own.seconds), {
      value: peer.ratio,
      limit,
    });
  }
}
