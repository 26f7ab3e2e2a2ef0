import { tempDir } from "../support/project.js";
import { shared } from "../support/shared.js";
import { copiesOf, crdStream, kubernetesAsOpenApi3, manyCrds } from "./inputs.js";
import { cold, inTurn, PAIRS, runIn, tools } from "./measure.js";
import { megabytes, row, seconds } from "./report.js";

function timeRow(job, ours, name, peer, limit) {
  row(job, `${name}: ${seconds(peer.seconds)}`, seconds(ours.seconds), { value: peer.ratio, limit });
}

export function prometheus() {
  const input = crdStream("prometheus-operator");
  const [ours, crdGenerate, cdk8s] = inTurn(
    [tools.ours(input), tools.crdGenerate(input), tools.cdk8s(input)].map(cold),
  );
  timeRow("prometheus-operator, models", ours, "crd-generate", crdGenerate, 0.25);
  timeRow("The same", ours, "cdk8s", cdk8s, 0.75);
  for (const [job, key, limit] of [
    ["Its peak memory", "peakMB", 270],
    ["Its output", "outputMB", 2],
  ]) {
    const peers = `crd-generate: ${megabytes(crdGenerate[key])}, cdk8s: ${megabytes(cdk8s[key])}`;
    row(job, peers, megabytes(ours[key]), { value: ours[key], limit, unit: "MB" });
  }
}

export function projects() {
  for (const project of ["argo-cd", "gateway-api"]) {
    const input = crdStream(project);
    const [ours, peer] = inTurn([tools.ours(input), tools.crdGenerate(input)].map(cold));
    timeRow(`${project}, models`, ours, "crd-generate", peer, 0.35);
  }
}

export function kubernetes() {
  const input = kubernetesAsOpenApi3();
  for (const [emit, limit] of [
    ["interfaces", 0.75],
    ["models", 1],
  ]) {
    const [ours, peer] = inTurn([tools.ours(input, "--emit", emit), tools.openapiTypescript(input)].map(cold));
    timeRow(`Kubernetes 1.34 as OpenAPI 3, ${emit}`, ours, "openapi-typescript", peer, limit);
  }
  const [served] = inTurn([cold(tools.ours(shared("corpus", "kubernetes", "swagger-1.34.json")))]);
  row("Kubernetes 1.34 as served, models", "", `${seconds(served.seconds)}, ${megabytes(served.peakMB)}`);
}

export function unchanged() {
  const dir = tempDir();
  const args = tools.ours(shared("corpus", "kubernetes", "swagger-1.34.json"));
  runIn(dir, args);
  const [ours, node] = inTurn([() => runIn(dir, args), () => runIn(dir, ["-e", "0"])], PAIRS * 3);
  const milliseconds = (result) => `${Math.round(result.seconds * 1000)} ms`;
  row("Kubernetes 1.34 again, unchanged", `\`node -e 0\`: ${milliseconds(node)}`, milliseconds(ours), {
    value: node.ratio,
    limit: 3,
  });
}

export function scale() {
  const inputs = [copiesOf("cert-manager", 20), copiesOf("cert-manager", 2)];
  const [twenty, two, peerTwenty, peerTwo] = inTurn(
    [tools.ours, tools.crdGenerate].flatMap((tool) => inputs.map((input) => cold(tool(input)))),
    Math.min(PAIRS, 3),
  );
  const growth = (large, small) => `${seconds(large.seconds)} against ${seconds(small.seconds)}`;
  row("20 copies of cert-manager against 2", `crd-generate: ${growth(peerTwenty, peerTwo)}`, growth(twenty, two), {
    value: two.ratio,
    limit: 10,
  });
  row("Peak memory on the 20", `crd-generate: ${megabytes(peerTwenty.peakMB)}`, megabytes(twenty.peakMB), {
    value: twenty.peakMB,
    limit: 700,
    unit: "MB",
  });
}

export function alone() {
  for (const [job, input] of [
    ["Juju 3.3, facades", shared("corpus", "juju", "juju-3.3.json")],
    ["1,000 CRDs, models", manyCrds(1000)],
  ]) {
    const [ours] = inTurn([cold(tools.ours(input))], Math.min(PAIRS, 3));
    row(job, "", `${seconds(ours.seconds)}, ${megabytes(ours.peakMB)}`);
  }
}
