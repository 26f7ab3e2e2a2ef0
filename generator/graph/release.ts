import type { Graph } from "./graph.js";

/** The newest release that has been compared with a real server. */
export const DEFAULT_MINOR = 34;

/** The release of Kubernetes whose verdicts are given. */
export interface Release {
  /** The `34` of Kubernetes 1.34. */
  readonly minor: number;
  readonly from: "option" | "schema" | "default";
  /** The input that states the release. With `default`, a document of Kubernetes that states none. */
  readonly file?: string | undefined;
}

/** `kubernetesVersion` if it is given, or else the newest release that the graphs' inputs state, or else the default. */
export function releaseOf(kubernetesVersion: string | undefined, ...graphs: readonly Graph[]): Release {
  if (kubernetesVersion !== undefined) return { minor: Number(kubernetesVersion.split(".")[1]), from: "option" };
  const [newest] = graphs.flatMap(({ kubernetes }) => kubernetes ?? []).sort((a, b) => (b.minor ?? 0) - (a.minor ?? 0));
  if (newest?.minor === undefined) return { minor: DEFAULT_MINOR, from: "default", file: newest?.file };
  return { minor: newest.minor, from: "schema", file: newest.file };
}

/** Such as `Kubernetes 1.29, as k8s:1.29.4 states`. */
export function describeRelease({ minor, from, file }: Release): string {
  const why = { option: "", schema: `, as ${file} states`, default: ", the default" }[from];
  return `Kubernetes 1.${minor}${why}`;
}
