import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { project, tempDir, writeFiles } from "../support/project.js";
import { readJsonLines, shared } from "../support/shared.js";
import { bundle, load } from "../support/typescript.js";
import { crdStream } from "./inputs.js";
import { CLOSE_PAIRS, inTurn, PAIRS, PEERS, runIn, runNode, tools } from "./measure.js";
import { megabytes, row, seconds } from "./report.js";

function peerProject() {
  const dir = writeFiles(tempDir(), { "package.json": { type: "module" } });
  symlinkSync(join(PEERS, "node_modules"), join(dir, "node_modules"), "junction");
  return dir;
}

function generated(dir, args) {
  runIn(dir, args);
  return dir;
}

export function bundleSize() {
  const kilobytes = (dir, module, kind) =>
    Buffer.byteLength(bundle(dir, `import { ${kind} } from "${module}"; new ${kind}().validate();`, { minify: true })) /
    1000;
  const compare = (kind, ours, [peerName, ...peer], limit) => {
    const [size, peerSize] = [kilobytes(...ours, kind), kilobytes(...peer, kind)];
    const job = `A \`${kind}\` with \`validate\`, minified`;
    row(job, `${peerName}: ${Math.round(peerSize)} kB`, `${Math.round(size)} kB`, { value: size, limit, unit: "kB" });
  };
  const builtIn = generated(project(), tools.ours(shared("corpus", "kubernetes", "swagger-1.34.json")));
  compare(
    "Deployment",
    [builtIn, "./out/apps/v1/Deployment.js"],
    ["kubernetes-models", peerProject(), "kubernetes-models/apps/v1/Deployment"],
    130,
  );
  const [input, module] = [crdStream("prometheus-operator"), "./out/monitoring.coreos.com/v1/ServiceMonitor.js"];
  compare(
    "ServiceMonitor",
    [generated(project(), tools.ours(input)), module],
    ["crd-generate", generated(peerProject(), tools.crdGenerate(input)), module],
    60,
  );
}

export function compiler() {
  const input = crdStream("prometheus-operator");
  const kind = "out/monitoring.coreos.com/v1/ServiceMonitor.ts";
  const outputs = [
    [generated(project(), tools.ours(input)), kind],
    [generated(peerProject(), tools.crdGenerate(input)), kind],
    [generated(peerProject(), tools.cdk8s(input)), "out/monitoring.coreos.com.ts"],
  ];
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    types: [],
    target: "es2022",
    module: "esnext",
    moduleResolution: "bundler",
  };
  const tsc = (dir, include) => () =>
    runNode(
      [join(PEERS, "node_modules/typescript/bin/tsc"), "-p", "."],
      writeFiles(dir, { "tsconfig.json": { compilerOptions, include } }),
    );
  const both = (result) => `${seconds(result.seconds)}, ${megabytes(result.peakMB)}`;
  for (const all of [false, true]) {
    const [own, ...peers] = outputs.map(([dir, one]) => tsc(dir, [all ? "out" : one]));
    const [ours, crdGenerate] = inTurn([own, peers[0]], CLOSE_PAIRS);
    const [oursAgain, cdk8s] = inTurn([own, peers[1]], Math.min(PAIRS, 3));
    const job = `\`tsc\` on prometheus-operator, ${all ? "all kinds" : "one kind"}`;
    row(job, `crd-generate: ${both(crdGenerate)}`, both(ours), { value: crdGenerate.ratio, limit: all ? 1.1 : 1.25 });
    row("The same", `cdk8s: ${both(cdk8s)}`, both(oursAgain), { value: cdk8s.ratio });
  }
}

async function instancesOf(dir, objects) {
  const modules = [...new Set(objects.map(({ apiVersion, kind }) => `${apiVersion}/${kind}`))];
  const loaded = await load(
    dir,
    modules.map((module, index) => `export * as m${index} from "./out/${module}.js";`).join("\n"),
  );
  return objects.map(
    (object) => new loaded[`m${modules.indexOf(`${object.apiVersion}/${object.kind}`)}`][object.kind](object),
  );
}

function passes(instance) {
  try {
    instance.validate();
    return true;
  } catch {
    return false;
  }
}

/** A job that gives the time that one validation takes. */
const validating = (instances) => () => {
  const started = performance.now();
  let count = 0;
  for (; performance.now() - started < 500; count += instances.length)
    for (const instance of instances) instance.validate();
  return { seconds: (performance.now() - started) / 1000 / count };
};

export async function validation() {
  for (const [name, label, limit] of [
    ["argo-cd", "no CEL rules", 1.7],
    ["gateway-api", "with CEL rules", 10],
  ]) {
    const input = crdStream(name);
    const objects = readJsonLines(shared("corpus", "verdicts", `${name}.jsonl`))
      .filter(({ accepted }) => accepted)
      .map(({ object }) => object);
    const ours = await instancesOf(generated(project(), tools.ours(input)), objects);
    const theirs = await instancesOf(generated(peerProject(), tools.crdGenerate(input)), objects);
    // The peer refuses some good objects, and an exception is slow.
    const passedByBoth = (_, index) => passes(theirs[index]);
    const jobs = [ours, theirs].map((instances) => validating(instances.filter(passedByBoth)));
    const [our, their] = inTurn(jobs, CLOSE_PAIRS);
    const rate = (result) => `${Math.round(1 / result.seconds).toLocaleString("en-US")} a second`;
    row(`Validating ${name}, ${label}`, `kubernetes-models: ${rate(their)}`, rate(our), { value: their.ratio, limit });
  }
}

export async function validationGrowth() {
  const dir = generated(project(), tools.ours(shared("corpus", "crds", "probes")));
  const probe = (length) => ({
    apiVersion: "example.com/v1",
    kind: "Probe",
    metadata: { name: "a" },
    spec: {
      keyed: Array.from({ length }, (_, index) => ({ name: `n${index}` })),
      set: Array.from({ length }, (_, index) => `n${index}`),
    },
  });
  const [large, small] = inTurn(
    (await instancesOf(dir, [probe(10_000), probe(1000)])).map((instance) => validating([instance])),
  );
  const milliseconds = (result) => `${(result.seconds * 1000).toFixed(1)} ms`;
  row(
    "Validating 10,000 unique list items against 1,000",
    "",
    `${milliseconds(large)} against ${milliseconds(small)}`,
    { value: small.ratio },
  );
}
