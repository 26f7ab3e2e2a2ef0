import picomatch from "picomatch";

/** A group and version, spelled as in an `apiVersion`: `apps/v1`. */
export type Api = string;

const fits = (glob: string, name: string): boolean => glob !== "" && picomatch(glob, { dot: true })(name);

export function groupOf(api: Api): string {
  return api.slice(0, api.indexOf("/"));
}

/** Whether a glob of `exclude` takes in every kind that an API could have. */
export function coversAll(glob: string, api: Api): boolean {
  const folder = glob.startsWith("!") ? glob : glob.replace(/(\/\*\*?)+$/, "");
  return [glob, folder].some((start) => fits(start, groupOf(api)) || fits(start, api));
}

/** Whether a glob of `include` might match in an API. Only one that starts with a group of `all` says that it cannot. */
export function mayReach(glob: string, api: Api, all: readonly Api[]): boolean {
  const [group = "", second] = glob.split("/");
  const couldBeKind = second === undefined && !/^[a-z\d]+$|\./.test(group);
  const groups = ["core", "v1", ...all.map(groupOf)];
  if (couldBeKind || /^!|\*\*/.test(group) || !groups.some((known) => fits(group, known))) return true;
  const version = second !== undefined && /^v\d\w*$/.test(second) ? second : "*";
  return fits(`${group}/${version}`, api);
}
