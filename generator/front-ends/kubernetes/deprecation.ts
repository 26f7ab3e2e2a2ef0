import type { Cursor } from "../json-schema/cursor.js";

/** The warning for a deprecated version of a CRD: its author's, or else one that names the best newer version. */
export function deprecationOf(
  version: Cursor,
  all: readonly Cursor[],
  group: string,
  kind: string,
): string | undefined {
  if (!version.flag("deprecated")) return undefined;
  const nameOf = (entry: Cursor): string => String(entry.raw("name"));
  const usable = all.filter((entry) => entry.raw("served") === true && entry.raw("deprecated") !== true).map(nameOf);
  const own = nameOf(version);
  const [best] = [own, ...usable].sort((a, b) => rankOf(b) - rankOf(a));
  const notice = `${group}/${own} ${kind} is deprecated${best === own ? "" : `. Use ${group}/${best}`}`;
  const authors = version.text("deprecationWarning");
  return authors ? `${notice}. Its CRD says: ${authors}` : notice;
}

/** Kubernetes puts stable versions above betas and those above alphas, and only then goes by their numbers. */
function rankOf(version: string): number {
  const [, major, stage, minor = 0] = /^v(\d+)(?:(alpha|beta)(\d+))?$/.exec(version) ?? [];
  if (major === undefined) return 0;
  return (stage === "alpha" ? 1 : stage === "beta" ? 2 : 3) * 1e8 + Number(major) * 1e4 + Number(minor);
}
