import { generateTargets } from "../support/project.js";
import { array, crd, integer, object, string } from "../support/schemas.js";
import { shared, sharedSuite } from "../support/shared.js";
import { COMPILERS, mustCompile } from "../support/typescript.js";

const port = object({ number: integer, protocol: { ...string, default: "TCP" } });
const condition = object({ type: string, status: { ...string, enum: ["True", "False", "Unknown"] } });
const widget = crd(
  "Widget",
  {
    spec: object(
      {
        size: { ...integer, default: 1 },
        color: string,
        ports: array(port),
        named: { type: "object", additionalProperties: port },
        limits: object({ cpu: { ...integer, default: 1 } }, { default: {} }),
        free: { type: "object", "x-kubernetes-preserve-unknown-fields": true },
      },
      { required: ["color"] },
    ),
    status: object({ ready: { type: "boolean" }, conditions: array(condition) }),
  },
  { subresources: { status: {} } },
);

const HEAD = `
  import { ObjectClient, isApiError, type Kind, type Patch, type Reply, type Resource, type Stored } from "./out/client-node.js";
  import { Deployment, type IDeployment } from "./out/apps/v1/Deployment.js";
  import { Widget, type IWidget } from "./out/example.com/v1/Widget.js";
  import type { ICondition } from "./out/meta/v1/Condition.js";
  import { ConfigMap, Namespace, type IConfigMap } from "./out/v1/index.js";
  declare const client: ObjectClient;
  const name = { name: "a" };
  const is = <T>(value: T) => value;`;

const REPLIES = `${HEAD}
  const read = await client.read(Widget, name);
  is<[string, string, string, string]>([read.metadata.name, read.metadata.uid, read.metadata.resourceVersion, read.metadata.namespace]);
  is<Stored<IWidget>>(read);
  if (read.spec) {
    is<number[]>([read.spec.size, read.spec.limits.cpu]);
    is<string[] | undefined>(read.spec.ports?.map(({ protocol }) => protocol));
    is<string | undefined>(read.spec.named?.["a"]?.protocol);
    for (const { protocol } of read.spec.ports ?? []) is<string>(protocol);
    for (const { protocol } of Object.values(read.spec.named ?? {})) is<string>(protocol);
    // @ts-expect-error: it has no default
    is<object>(read.spec.ports);
  }
  // @ts-expect-error: a default does not create its parent
  read.spec.size;
  // @ts-expect-error: it is in no namespace
  is<string>((await client.read(Namespace, name)).metadata.namespace);
  is<Stored<IWidget>>(await client.create(new Widget()));
  is<Stored<IWidget>>(await client.replace({ ...read, spec: { color: "red" } }));
  is<Stored<IDeployment>>(await client.read({ apiVersion: "apps/v1", kind: "Deployment" }, name));
  const since = await client.snapshot(Widget);
  for await (const { type, object } of client.watch(Widget, { since })) is<[string, Stored<IWidget>]>([type, object]);
  for (const kind of [Widget, Deployment])
    for (const item of await client.list(kind)) is<string | undefined>(item.kind === "Widget" ? item.spec?.color : item.metadata.uid);
  export const reasonOf = (error: unknown) => (isApiError(error, "Conflict") ? error.causes[0]?.field : undefined);`;

const REQUESTS = `${HEAD}
  const made = await client.create({ apiVersion: "v1", kind: "ConfigMap", metadata: name });
  is<Stored<IConfigMap>>(made);
  is<string | undefined>(made.data?.["a"]);
  await client.create({ apiVersion: "example.com/v1", kind: "Widget", spec: { color: "red", free: new ConfigMap() } });
  declare const core: ICondition;
  await client.applyStatus({ apiVersion: "example.com/v1", kind: "Widget", metadata: name, status: { conditions: [core] } }, { fieldManager: "a" });
  await client.patchStatus(Widget, name, { status: { conditions: [core] } });
  // @ts-expect-error: a misspelt field
  await client.create({ apiVersion: "v1", kind: "ConfigMap", dat: {} });
  // @ts-expect-error: a deeper one
  await client.replace({ apiVersion: "example.com/v1", kind: "Widget", spec: { color: "red", ports: [{ numbr: 1 }] } });
  // @ts-expect-error: color is required
  await client.create({ apiVersion: "example.com/v1", kind: "Widget", spec: {} });

  const manager = { fieldManager: "a" };
  is<Stored<IDeployment>>(await client.apply({ apiVersion: "apps/v1", kind: "Deployment", metadata: name, spec: { replicas: 1 } }, manager));
  // @ts-expect-error: a part is checked too
  await client.apply({ apiVersion: "apps/v1", kind: "Deployment", spec: { replicas: "1" } }, manager);
  // @ts-expect-error: and so are its keys
  await client.apply({ apiVersion: "apps/v1", kind: "Deployment", spec: { template: { spec: { containers: [{ imag: "a" }] } } } }, manager);
  await client.patch(Widget, name, [{ op: "remove", path: "/spec/size" }]);
  // @ts-expect-error: it needs a value
  await client.patch(Widget, name, [{ op: "add", path: "/spec/size" }]);
  // @ts-expect-error: a misspelt field
  await client.patch(Widget, name, { spec: { sise: 1 } });
  await client.delete(Widget, made.metadata, { preconditions: { uid: made.metadata.uid } });

  declare const conditions: ICondition[];
  await client.patchStatus(Widget, name, { status: { ready: true, conditions } });
  await client.applyStatus({ apiVersion: "example.com/v1", kind: "Widget", status: { ready: true } }, manager);
  await client.applyStatus(new Widget(), manager);
  await client.scale(Deployment, name, 1);
  // @ts-expect-error: a wrong type
  await client.patchStatus(Widget, name, { status: { ready: "yes" } });
  // @ts-expect-error: not status
  await client.patchStatus(Widget, name, { status: {}, spec: {} });
  // @ts-expect-error: no such subresource
  await client.patchStatus(ConfigMap, name, { status: {} });
  // @ts-expect-error: no such subresource
  await client.applyStatus(new ConfigMap(), manager);
  // @ts-expect-error: no such subresource
  await client.applyStatus({ apiVersion: "v1", kind: "ConfigMap" }, manager);
  // @ts-expect-error: no such subresource
  await client.scale(Widget, name, 1);
  // @ts-expect-error: one of them has none
  for (const kind of [Widget, Deployment]) await client.scale(kind, name, 1);`;

/** What compiled before replies were exact and plain objects were checked. */
const EARLIER = `${HEAD}
  import { Widget as Other, type IWidget as IOther } from "./other/example.com/v1/Widget.js";
  export const get = <T>(kind: Kind<T>): Promise<T> => client.read(kind, name);
  export const all = <T>(kind: Kind<T>): Promise<T[]> => client.list(kind);
  export const change = <T>(kind: Kind<T>, patch: Patch<T> & object): Promise<T> => client.patch(kind, name, patch);
  export const save = <T extends Resource>(object: T): Promise<Reply<T>> => client.create(object);
  export const put = <T extends IDeployment>(object: T): Promise<Reply<T>> => client.apply(object, { fieldManager: "a" });
  export const either = (object: IWidget | IConfigMap): Promise<IWidget | IConfigMap> => client.replace(object);
  export const parsed: number = (await client.create(JSON.parse(""))).anything;
  export const inferred: IConfigMap = await client.read({ apiVersion: String(), kind: String() }, name);
  is<IConfigMap>(await client.read<IConfigMap>({ apiVersion: "v1", kind: "ConfigMap" }, name));
  is<IConfigMap>(await client.create<IConfigMap>({ apiVersion: "v1", kind: "ConfigMap" }));
  is<number>((await client.create({ apiVersion: "unknown.example.com/v1", kind: "Thing", spec: { a: 1 } })).spec.a);
  const widened = { apiVersion: "v1", kind: "ConfigMap", data: { a: "b" } };
  is<string>((await client.create(widened)).data.a);
  is<IOther[]>([await client.create(new Other({ other: 1 })), await client.read(Other, name)]);
  let items = await client.list(Widget);
  items = items.filter(({ spec }) => spec);
  const reply = await client.read(Widget, name);
  reply.metadata = { name: "copy" };
  reply.metadata.labels = {};
  reply.spec?.ports?.push({ number: 1 });
  await client.replace(new Widget(reply));
  await client.patch(Widget, name, { spec: { color: null } } satisfies Patch<IWidget>);`;

const FAKES = `${HEAD}
  import { asStored, type ClientOf } from "./out/client-node.js";
  const widget = asStored(new Widget({ metadata: name, spec: { color: "red" } }));
  is<Stored<IWidget>>(widget);
  is<number | undefined>(widget.spec?.limits.cpu);
  is<Stored<IConfigMap>>(asStored({ apiVersion: "v1", kind: "ConfigMap" }));
  // @ts-expect-error: a misspelt field
  asStored({ apiVersion: "v1", kind: "ConfigMap", dat: {} });

  is<ClientOf<typeof Widget>>(client);
  is<ClientOf<typeof Deployment>>(client);
  is<ClientOf<typeof ConfigMap>>(client);
  is<ClientOf<{ apiVersion: "v1"; kind: "ConfigMap" }>>(client);
  const fake: ClientOf<typeof Widget> = {
    create: async (object) => asStored(object),
    replace: async (object) => asStored(object),
    apply: async () => widget,
    applyStatus: async () => widget,
    read: async (_, { name }) => asStored(new Widget({ metadata: { name } })),
    list: async () => [widget],
    snapshot: async () => ({ items: [widget], resourceVersion: "1" }),
    async *watch() { yield { type: "ADDED", object: widget }; },
    patch: async () => widget,
    patchStatus: async () => widget,
    scale: async (_, __, replicas) => ({ spec: { replicas }, status: { replicas } }),
    delete: async () => {},
  };
  type Needs = Pick<ClientOf<typeof Widget>, "create" | "replace" | "patch" | "patchStatus"> & Pick<ClientOf<typeof Deployment>, "apply">;
  async function reconcile(needs: Needs): Promise<void> {
    await needs.create(new Widget());
    await needs.replace({ ...widget, spec: { color: "blue" } });
    await needs.patch(Widget, name, { spec: { size: null } });
    await needs.patchStatus(Widget, name, { status: { ready: true } });
    await needs.apply(new Deployment(), { fieldManager: "a" });
    await needs.apply({ apiVersion: "apps/v1", kind: "Deployment", spec: { replicas: 1 } }, { fieldManager: "a" });
    // @ts-expect-error: a misspelt field
    await needs.patch(Widget, name, { spec: { sise: 1 } });
  }
  await reconcile(client);
  await reconcile({ ...fake, apply: async () => asStored(new Deployment()) });
  // @ts-expect-error: another kind
  is<Pick<ClientOf<typeof Widget>, "read">>({ read: async () => asStored(new Deployment()) });`;

const NEVER_STORED = `${HEAD}
  import { asStored, type ClientOf, type Status } from "./out/client-node.js";
  import { TokenRequest } from "./out/authentication.k8s.io/v1/TokenRequest.js";
  import { SelfSubjectAccessReview } from "./out/authorization.k8s.io/v1/SelfSubjectAccessReview.js";
  import { Eviction } from "./out/policy/v1/Eviction.js";
  const evicted = await client.create(new Eviction({ metadata: name }));
  is<Status>(evicted);
  // @ts-expect-error: it is only a Status
  evicted.metadata;
  // @ts-expect-error: and so is this
  (await client.create({ apiVersion: "v1", kind: "Binding", metadata: name, target: name })).target;
  is<string>((await client.create(new TokenRequest({ metadata: name, spec: { audiences: [] } }))).status.token);
  const review = await client.create(new SelfSubjectAccessReview({ spec: {} }));
  is<boolean>(review.status.allowed);
  // @ts-expect-error: it has none
  is<string>(review.metadata.uid);
  is<Pick<ClientOf<typeof Eviction>, "create">[]>([client, { create: async () => ({ status: "Success" }) }]);
  is<string>(asStored(new Eviction()).metadata.name);
  export const uidOf = async <T extends IDeployment>(object: T): Promise<string> => (await client.create(object)).metadata.uid;
  export const nameOf = async <T extends Resource>(object: T): Promise<string> => (await client.create(object)).metadata.name;`;

const INTERFACES = `
  import type { ObjectClient } from "./types/client-node.js";
  import type { Widget } from "./types/example.com/v1.js";
  declare const client: ObjectClient;
  declare const widget: Widget;
  const kind = { apiVersion: "example.com/v1", kind: "Widget" } as const;
  const { spec, metadata, apiVersion } = await client.read(kind, { name: "a" });
  export const found: string[] = [metadata.namespace, apiVersion];
  for (const { protocol } of spec?.ports ?? []) found.push(protocol);
  export const size: number | undefined = (await client.create(widget)).spec?.limits.cpu;
  // @ts-expect-error: no such subresource
  await client.scale(kind, metadata, 1);`;

sharedSuite("the client's types", (test) => {
  test("replies are exact, requests are checked, and earlier programs compile", () => {
    const input = ["widget.json", shared("corpus", "kubernetes", "swagger-1.34.json")];
    const include = [
      "Widget",
      "apps/Deployment",
      "ConfigMap",
      "Namespace",
      "Service",
      "Eviction",
      "Binding",
      "TokenRequest",
      "SelfSubjectAccessReview",
    ];
    const dir = generateTargets(
      [
        { input, include, out: "out", clientNode: true, validate: false },
        { input: ["widget.json"], out: "types", clientNode: true, emit: "interfaces", arrays: "iterable" },
        { input: ["other.json"], out: "other", validate: false },
      ],
      {
        "widget.json": widget,
        "other.json": crd("Widget", { other: integer }),
        "replies.ts": REPLIES,
        "requests.ts": REQUESTS,
        "never-stored.ts": NEVER_STORED,
        "fakes.ts": FAKES,
        "earlier.ts": EARLIER,
        "interfaces.ts": INTERFACES,
      },
    );
    for (const compiler of COMPILERS)
      mustCompile(dir, { compiler, compilerOptions: { skipLibCheck: true, noUnusedLocals: false } });
  });
});
