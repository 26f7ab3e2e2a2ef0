import type { Type } from "../../../graph/type.js";
import { added, BOOLEAN, described, INTEGER, listOf, mapOf, nullable, STRING, struct, TIME, UNSET } from "./fix.js";

const text = (doc: string): Type => described(doc, STRING);
const count = (doc: string): Type => described(doc, INTEGER);
const flag = (doc: string): Type => described(doc, BOOLEAN);
const status = (doc: string): Type => described(doc, added("DeltaStatus"));
const list = (doc: string, of: Type): Type => described(doc, nullable(listOf(of)));
const settings = (doc: string): Type => described(doc, mapOf({ kind: "any" }));

const LIFE = text('"alive", "dying" or "dead".');
const CHARM_URL = text('Such as "ch:amd64/postgresql-429".');
const MEMORY = count("Memory, in MiB.");
const ROOT_DISK = count("The root disk's size, in MiB.");
const CPU_POWER = count("Relative speed: 100 is one EC2 compute unit.");
const PLATFORM = {
  "base?": text('Such as "ubuntu@22.04". Juju 3 sends it in place of `series`.'),
  "series?": text('Such as "jammy". Only in Juju 2.'),
};

function entity(doc: string, members: Readonly<Record<string, Type>>): Type {
  return described(doc, struct({ "model-uuid": text("The model that it is in."), ...members }));
}

/** By kind, as `rpc/params/multiwatcher.go` has them. A field that only some of 2.9 and 3.x send is optional. */
const ENTITIES: Readonly<Record<string, Type>> = {
  action: entity("One run of an action.", {
    id: text("The task's id."),
    receiver: text("The unit or machine that runs it."),
    name: text("The action's name in the charm."),
    "parameters?": settings("Its arguments. A controller may withhold them: ask the Action facade."),
    "results?": settings("Its output. A controller may withhold it: ask the Action facade."),
    status: text('Such as "pending", "running", "completed", "failed" or "cancelled".'),
    message: text("Why it failed, if it did."),
    enqueued: described("When it was queued.", TIME),
    started: described(UNSET, TIME),
    completed: described(UNSET, TIME),
  }),
  annotation: entity("All the annotations of one entity.", {
    tag: text('What is annotated, such as "application-db".'),
    annotations: nullable(mapOf(STRING)),
  }),
  application: entity("A deployed application. Its units have deltas of their own.", {
    name: STRING,
    exposed: flag("Whether its opened ports can be reached from outside."),
    "charm-url": CHARM_URL,
    "owner-tag": STRING,
    life: LIFE,
    "min-units": count("The number of units that Juju keeps up, which is not how many there are."),
    constraints: added("DeltaConstraints"),
    "config?": settings("The charm's options that have been set."),
    subordinate: flag("Whether its units are placed beside those of another application."),
    status: status('It is "unset" unless the charm sets it. Derive it from the units then, as `juju status` does.'),
    "workload-version": text("The version of the software, as the charm reports it."),
  }),
  applicationOffer: entity("An application that is offered to other models.", {
    "offer-name": STRING,
    "offer-uuid": STRING,
    "application-name": STRING,
    "charm-name": STRING,
    "total-connected-count": count("How many relations there are to the offer."),
    "active-connected-count": count("How many of them are active."),
  }),
  block: entity("A group of commands that is disabled on the model.", {
    id: STRING,
    type: text('"BlockDestroy", "BlockRemove" or "BlockChange".'),
    message: text("The reason that was given."),
    tag: text("The tag of what is protected."),
  }),
  branch: entity("A branch of the model's configuration.", {
    id: STRING,
    name: STRING,
    "assigned-units": described("The units that track it, by application.", nullable(mapOf(nullable(listOf(STRING))))),
    "charm-config": described("By application.", nullable(mapOf(nullable(listOf(added("DeltaSettingChange")))))),
    created: count("Unix time in seconds."),
    "created-by": STRING,
    completed: count("When it was committed or aborted, as Unix time in seconds. Until then it is 0."),
    "completed-by": STRING,
    "generation-id": count("It is 0 unless the branch was committed."),
  }),
  charm: entity("A charm that the model holds.", {
    "charm-url": CHARM_URL,
    "charm-version": text("The content of the charm's version file."),
    life: LIFE,
    profile: nullable(added("DeltaProfile")),
    "config?": settings("The default of each option."),
  }),
  machine: entity("A machine or a container.", {
    id: text('Such as "0" or "0/lxd/1".'),
    "instance-id": text("The cloud's name for it. It is empty until the machine is provisioned."),
    "agent-status": status("Of Juju's agent on it."),
    "instance-status": status("As the cloud reports it."),
    life: LIFE,
    "config?": settings("Its settings."),
    ...PLATFORM,
    "container-type": text('Such as "lxd". It is empty unless this is a container.'),
    "supported-containers": list("The types of container that it can host.", STRING),
    "supported-containers-known": flag("Whether `supported-containers` has been found out yet."),
    "hardware-characteristics?": added("DeltaHardware"),
    "charm-profiles?": described("The LXD profiles that charms have applied.", listOf(STRING)),
    jobs: list('Such as "JobHostUnits" and "JobManageModel".', STRING),
    addresses: nullable(listOf(added("DeltaAddress"))),
    "has-vote": flag("Whether it votes in a highly available controller."),
    "wants-vote": flag("Whether it is meant to."),
    "hostname?": STRING,
  }),
  model: entity("The model itself.", {
    name: STRING,
    life: LIFE,
    owner: text("The owner's user name."),
    "controller-uuid": STRING,
    "is-controller": flag("Whether this is the model that the controller runs in."),
    "config?": settings("As `juju model-config` shows it."),
    status: added("DeltaStatus"),
    constraints: added("DeltaConstraints"),
    sla: described("The level of support.", struct({ level: STRING, owner: STRING })),
    "type?": text('"iaas" or "caas". Only in later releases.'),
    "cloud?": text("Only in later releases."),
    "cloud-region?": text("Only in later releases."),
    "version?": text("The version of its agents. Only in later releases."),
  }),
  relation: entity("A relation between two applications, or among the units of one.", {
    key: text('Its endpoints as text, such as "web:db db:server". Deltas identify a relation by this.'),
    id: count("The number that hooks know it by."),
    endpoints: list("One for a peer relation, and otherwise two.", added("DeltaEndpoint")),
  }),
  remoteApplication: entity("An application of another model, consumed through an offer.", {
    name: text("Its name in this model."),
    "offer-uuid?": text("Later releases leave it out."),
    "offer-url": text('Such as "admin/prod.db".'),
    life: LIFE,
    status: added("DeltaStatus"),
  }),
  unit: entity("One unit of an application.", {
    name: text('Such as "db/0".'),
    application: STRING,
    ...PLATFORM,
    "charm-url": CHARM_URL,
    life: LIFE,
    "public-address": STRING,
    "private-address": STRING,
    "machine-id": text("It is empty while the unit has no machine, and on Kubernetes."),
    ports: list("Each port of `port-ranges`.", struct({ protocol: STRING, number: INTEGER })),
    "port-ranges": list("What it has opened.", struct({ protocol: STRING, "from-port": INTEGER, "to-port": INTEGER })),
    principal: text("For a subordinate, the unit that it is placed beside. Otherwise it is empty."),
    subordinate: BOOLEAN,
    "workload-status": status('As the charm sets it, such as "active", "waiting" or "blocked".'),
    "agent-status": status('What its agent is doing, such as "idle" or "executing".'),
  }),
};

const PARTS: Readonly<Record<string, Type>> = {
  DeltaStatus: described(
    "A status in a delta. FullStatus calls `current` and `message` `status` and `info`.",
    struct({
      current: text('One of an open set of words, such as "active". It may be empty.'),
      message: STRING,
      "since?": described("When it last changed.", TIME),
      version: text("The agent's version, in an agent's status. It may be empty."),
      "data?": settings("Details, such as the hook that failed."),
      "err?": described("A Go error, which has no fixed form.", { kind: "any" }),
    }),
  ),
  DeltaAddress: struct({
    value: STRING,
    type: text('"hostname", "ipv4" or "ipv6".'),
    scope: text('Such as "public", "local-cloud" or "local-machine".'),
    "space-name?": STRING,
    "space-id?": STRING,
  }),
  DeltaConstraints: struct({
    "allocate-public-ip?": BOOLEAN,
    "arch?": STRING,
    "container?": STRING,
    "cores?": INTEGER,
    "cpu-power?": CPU_POWER,
    "image-id?": STRING,
    "instance-role?": STRING,
    "instance-type?": STRING,
    "mem?": MEMORY,
    "root-disk?": ROOT_DISK,
    "root-disk-source?": STRING,
    "spaces?": nullable(listOf(STRING)),
    "tags?": nullable(listOf(STRING)),
    "virt-type?": STRING,
    "zones?": nullable(listOf(STRING)),
  }),
  DeltaEndpoint: struct({
    "application-name": STRING,
    relation: struct({
      name: STRING,
      role: STRING,
      interface: STRING,
      optional: BOOLEAN,
      limit: INTEGER,
      scope: STRING,
    }),
  }),
  DeltaHardware: struct({
    "arch?": STRING,
    "availability-zone?": STRING,
    "cpu-cores?": INTEGER,
    "cpu-power?": CPU_POWER,
    "mem?": MEMORY,
    "root-disk?": ROOT_DISK,
    "root-disk-source?": STRING,
    "tags?": nullable(listOf(STRING)),
    "virt-type?": STRING,
  }),
  DeltaProfile: described(
    "A charm's LXD profile.",
    struct({ "config?": mapOf(STRING), "description?": STRING, "devices?": mapOf(nullable(mapOf(STRING))) }),
  ),
  DeltaSettingChange: struct({
    type: count("0 if the option was added, 1 if it was changed, and 2 if it was deleted."),
    key: STRING,
    "old?": { kind: "any" },
    "new?": { kind: "any" },
  }),
};

const nameOf = (kind: string): string => `${kind.charAt(0).toUpperCase()}${kind.slice(1)}Entity`;

/** The bodies of deltas, which no schema has, by the name of each type. */
export const DELTA_TYPES: Readonly<Record<string, Type>> = {
  ...PARTS,
  ...Object.fromEntries(Object.entries(ENTITIES).map(([kind, type]) => [nameOf(kind), type])),
  DeltaEntities: described(
    "The body of a delta, by its kind. A controller may send other kinds, and more fields.",
    struct(Object.fromEntries(Object.keys(ENTITIES).map((kind) => [kind, added(nameOf(kind))]))),
  ),
};
