/** The kinds of tag that a client's facades take. Any other is written as its kind, a hyphen and its id. */
export type TagKind =
  | "action"
  | "application"
  | "cloud"
  | "cloudcred"
  | "controller"
  | "filesystem"
  | "machine"
  | "model"
  | "operation"
  | "relation"
  | "space"
  | "storage"
  | "unit"
  | "user"
  | "volume"
  | (string & {});

/** The tag of what the `juju` command calls `id`: `tagOf("unit", "db/0")` is `unit-db-0`. */
export function tagOf(kind: TagKind, id: string): string {
  if (kind === "relation") return `${kind}-${id.replaceAll(":", ".").replace(" ", "#")}`;
  if (kind === "cloudcred") return `${kind}-${id.replaceAll("_", "%5f").replaceAll("/", "_")}`;
  return `${kind}-${id.replaceAll("/", "-")}`;
}

/** The reverse of `tagOf`: `idOf("unit-my-db-0")` is `my-db/0`. */
export function idOf(tag: string): string {
  const [, kind, rest] = /^([a-z]+)-(.+)$/.exec(tag) ?? [];
  if (rest === undefined) throw new Error(`${JSON.stringify(tag)} is not a tag, such as "unit-db-0"`);
  if (kind === "unit" || kind === "storage") return rest.replace(/-(?=\d+$)/, "/");
  if (kind === "machine") return rest.replaceAll("-", "/");
  // These belong to the model, to a machine or to a unit, whose name may have hyphens of its own.
  if (kind === "volume" || kind === "filesystem")
    return rest.replace(/^\d.*|(-\d+)+$/, (path) => path.replaceAll("-", "/"));
  if (kind === "relation") return rest.replaceAll(".", ":").replace("#", " ");
  return kind === "cloudcred" ? rest.replaceAll("_", "/").replaceAll("%5f", "_") : rest;
}
