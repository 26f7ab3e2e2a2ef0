import { setTimeout as sleep } from "node:timers/promises";
import { args, project } from "./arguments.mjs";
import { CEL, readDocuments } from "./basics.mjs";
import { request, until } from "./server.mjs";

// A CRD with CEL rules gets a twin without them in another group. A rejection is down to CEL
// alone exactly when the twin accepts the object.
export const TWIN = "nocel.";
const installed = [];
const crdPath = (crd) => `/apis/${crd.apiVersion}/customresourcedefinitions`;

function twinOf(crd) {
  const twin = JSON.parse(
    JSON.stringify(crd, (key, value) => (key === CEL && Array.isArray(value) ? undefined : value)),
  );
  if (JSON.stringify(twin) === JSON.stringify(crd)) return undefined;
  twin.spec.group = TWIN + crd.spec.group;
  twin.metadata.name = `${crd.spec.names.plural}.${twin.spec.group}`;
  return twin;
}

async function install(crd) {
  const { status, body } = await request("POST", crdPath(crd), crd);
  if (status === 201) installed.push(`${crdPath(crd)}/${crd.metadata.name}`);
  else console.error(`${project}: ${crd.metadata.name} was refused: ${body.message.slice(0, 400)}`);
  return status === 201;
}

export async function installCustomTypes() {
  const types = [];
  for (const crd of readDocuments(args.crds).filter((doc) => doc.kind === "CustomResourceDefinition")) {
    const { spec } = crd;
    delete spec.conversion; // the server must never call a webhook
    if (!(await install(crd))) continue;
    const twin = twinOf(crd);
    const hasTwin = Boolean(twin) && (await install(twin));
    for (const version of spec.versions ?? [{ name: spec.version, served: true }]) {
      if (!version.served) continue;
      types.push({
        apiVersion: `${spec.group}/${version.name}`,
        kind: spec.names.kind,
        plural: spec.names.plural,
        namespaced: spec.scope !== "Cluster",
        schema: (version.schema ?? spec.validation)?.openAPIV3Schema ?? {},
        dropsStatus: Boolean((version.subresources ?? spec.subresources)?.status),
        hasTwin,
      });
    }
  }
  for (const path of installed) {
    await until(path, async () =>
      (await request("GET", path)).body.status.conditions?.some((c) => c.type === "Established" && c.status === "True"),
    );
  }
  await sleep(5000); // the server delays every create while a CRD is younger than this
  return types;
}

export async function uninstall() {
  for (const path of installed) await request("DELETE", path);
  for (const path of installed)
    await until(`removal of ${path}`, async () => (await request("GET", path)).status === 404);
}
