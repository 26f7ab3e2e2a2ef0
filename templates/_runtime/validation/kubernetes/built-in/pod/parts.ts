import type { Field } from "../engine/field.js";

export const CONTAINER_LISTS = ["containers", "initContainers", "ephemeralContainers"];
export const PROBES = ["livenessProbe", "readinessProbe", "startupProbe"];

export const APP_ARMOR = "container.apparmor.security.beta.kubernetes.io/";
export const CONTAINER_SECCOMP = "container.seccomp.security.alpha.kubernetes.io/";
export const POD_SECCOMP = "seccomp.security.alpha.kubernetes.io/pod";
export const MIRROR = "kubernetes.io/config.mirror";

/** What the rules of a container need to know of its pod. */
export interface PodFacts {
  readonly spec: Field;
  /** The volumes by name, and whether each is a claim, which alone can be a block device. */
  readonly volumes: ReadonlyMap<string, boolean>;
  readonly resourceClaims: ReadonlySet<string>;
}

export function containersOf(spec: Field): Field[] {
  const found: Field[] = [];
  for (const list of CONTAINER_LISTS) for (const container of spec.get(list).items) found.push(container);
  return found;
}

/** The values that one member has in the items of a list. */
export function valuesOf(list: Field, key: string): Set<string> {
  return new Set(list.items.map((item) => item.get(key).text));
}

export const isSidecar = (container: Field): boolean => container.get("restartPolicy").is("Always");

/** Where the gate for image volumes is off, the server drops them whole, and their mounts with them. */
export const isDroppedVolume = (volume: Field): boolean => volume.has("image") && volume.run.release < 35;
