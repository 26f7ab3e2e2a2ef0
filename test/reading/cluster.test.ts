import { chmodSync, readFileSync } from "node:fs";
import { delimiter } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { coversAll, mayReach } from "../../generator/reading/sources/cluster/selection.js";
import { codes, crd, errorsOf, workspace } from "../cli/support.js";
import { object, string } from "../support/schemas.js";

const CRDS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
const METRICS = "metrics.k8s.io/v1beta1";
const DOWN = "Error from server (ServiceUnavailable): the server is currently unable to handle the request";

/** Answers from `answers/PATH`, in turn if there are several, and notes what it was asked. */
const KUBECTL = `#!/bin/sh
cd "$(dirname "$0")"
path=$(echo "\${3%%\\?*}" | tr / _)
echo "$3" >>asked
file=answers/$path.$(grep -cxF "$3" asked)
[ -f "$file" ] || file=answers/$path.1
grep -q '^{' "$file" && exec cat "$file"
cat "$file" >&2; exit 1`;

function document(api, kind, prefix) {
  const [version, group = ""] = api.split("/").reverse();
  const properties = { apiVersion: string, kind: string, published: string };
  const schema = object(properties, { "x-kubernetes-group-version-kind": [{ group, version, kind }] });
  return { openapi: "3.0.0", paths: {}, components: { schemas: { [`${prefix}.${version}.${kind}`]: schema } } };
}

function served(api, kind, prefix) {
  return {
    [`/apis/${api}`]: { resources: [{ name: `${kind.toLowerCase()}s`, kind }] },
    [`/openapi/v3/apis/${api}`]: document(api, kind, prefix),
  };
}

/** A cluster behind a stand-in for kubectl. Its answers have the form of a real server's. */
function cluster(changes, unpublished = []) {
  const apis = ["apps/v1", "example.com/v1", "networking.k8s.io/v1", METRICS];
  const paths = ["api/v1", ...apis.filter((api) => !unpublished.includes(api)).map((api) => `apis/${api}`)];
  const answers = {
    "/openapi/v3": { paths: Object.fromEntries(paths.map((path) => [path, {}])) },
    "/apis": { groups: apis.map((groupVersion) => ({ versions: [{ groupVersion }] })) },
    [CRDS]: { metadata: {}, items: [crd()] },
    "/openapi/v3/api/v1": document("v1", "Pod", "io.k8s.api.core"),
    ...served("apps/v1", "Deployment", "io.k8s.api.apps"),
    ...served("example.com/v1", "Widget", "com.example"),
    ...served("networking.k8s.io/v1", "Ingress", "io.k8s.api.networking"),
    ...served(METRICS, "PodMetrics", "io.k8s.metrics.pkg.apis.metrics"),
    ...changes,
  };
  const files = Object.entries(answers).flatMap(([path, answer]) =>
    [answer].flat().map((one, index) => [`bin/answers/${path.replaceAll("/", "_")}.${index + 1}`, one]),
  );
  const space = workspace({ "bin/kubectl": KUBECTL, ...Object.fromEntries(files) });
  chmodSync(space.at("bin/kubectl"), 0o755);
  async function run(target) {
    const { PATH } = process.env;
    space.write({ "bin/asked": "" });
    process.env.PATH = space.at("bin") + delimiter + PATH;
    try {
      const { files, warnings } = await space.run({ input: "cluster:", validate: false, ...target });
      const kinds = files.flatMap(({ text }) => /static readonly kind = "(\w+)"/.exec(text)?.[1] ?? []).sort();
      return { kinds, warnings: codes(warnings), asked: readFileSync(space.at("bin/asked"), "utf8") };
    } finally {
      process.env.PATH = PATH;
    }
  }
  return { run, tree: space.tree };
}

test("an API that is down fails with the way out, and is not asked for once it is left out", async () => {
  const down = { [`/apis/${METRICS}`]: DOWN, [`/openapi/v3/apis/${METRICS}`]: DOWN };
  for (const { run } of [cluster(down), cluster(down, [METRICS])]) {
    const [{ code, message, hint }, second] = await errorsOf(run());
    assert.is(code, "api-unavailable");
    assert.ok(message.startsWith(`${METRICS} is unavailable`) && hint.includes(`--exclude ${METRICS}`) && !second);
    const excluded = await run({ exclude: METRICS });
    assert.equal([excluded.kinds, excluded.warnings], [["Deployment", "Ingress", "Pod", "Widget"], []]);
    const included = await run({ include: ["apps/**", "v1/Pod"], exclude: "apps/v1/Typo" });
    assert.equal([included.kinds, included.warnings], [["Deployment", "Pod"], ["unmatched-glob"]]);
    assert.not.match(excluded.asked + included.asked, "metrics");
  }
});

test("an API is left out only by globs that leave none of its kinds", () => {
  const all = ["apps/v1", METRICS];
  const covering = ["metrics.k8s.io", "metrics.k8s.io/*", "metrics.k8s.io/**", "*metrics*/*/*", "*/v1beta1/*", "!apps"];
  const partial = ["PodMetrics", `${METRICS}/Pod*`, `${METRICS}/!(PodMetrics)`, "metrics.k8s.io/v1/*", "apps/**"];
  assert.equal(
    [...covering, ...partial].filter((glob) => coversAll(glob, METRICS)),
    covering,
  );
  const reaching = [
    "PodMetrics",
    "*s",
    "**/Pod",
    "*/v1beta1/*",
    "*.k8s.io",
    "!apps/**",
    "{apps/v1,m*/*}/*",
    "meta/v1/*",
  ];
  const elsewhere = ["apps", "apps/v1/*", "{apps,core}/**", "v1/Pod", "metrics.k8s.io/v1/*"];
  assert.equal(
    [...reaching, ...elsewhere].filter((glob) => mayReach(glob, METRICS, all)),
    reaching,
  );
});

test("an API that publishes no schema is named", async () => {
  assert.equal((await cluster({}, [METRICS]).run()).warnings, ["unpublished-api"]);
});

const SHARED_GROUP = {
  "/openapi/v3/apis/networking.k8s.io/v1": [
    document("networking.k8s.io/v1", "Gadget", "io.k8s.networking"),
    document("networking.k8s.io/v1", "Gadget", "io.k8s.networking"),
    document("networking.k8s.io/v1", "Ingress", "io.k8s.api.networking"),
  ],
};

test("a CRD in a built-in group hides none of its kinds, whichever document the server gives first", async () => {
  const items = [crd(), crd("Gadget", "networking.k8s.io")];
  const { run, tree } = cluster({ ...SHARED_GROUP, [CRDS]: { metadata: {}, items } });
  const { kinds, warnings } = await run();
  assert.equal([kinds, warnings], [["Deployment", "Gadget", "Ingress", "Pod", "PodMetrics", "Widget"], []]);
  assert.not.match(tree()["networking.k8s.io/v1/Gadget.ts"], "published");
});

test("with no right to list CRDs the published schemas serve, but no other failure is passed over", async () => {
  const { run, tree } = cluster({ ...SHARED_GROUP, [CRDS]: "Error from server (Forbidden): no" });
  const { kinds, warnings } = await run();
  assert.equal([kinds, warnings], [["Deployment", "Ingress", "Pod", "PodMetrics", "Widget"], ["crds-forbidden"]]);
  assert.match(tree()["example.com/v1/Widget.ts"], "published");
  assert.equal(codes(await errorsOf(cluster({ [CRDS]: DOWN }).run())), ["cluster-failed"]);
});

if (process.platform !== "win32") test.run();
