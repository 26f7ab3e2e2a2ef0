import type { Connection } from "./connect.js";
import type { FacadeChoice } from "./facade.js";
import type { ConnectionInfo } from "./login.js";
import { classesOf, offeredVersions, type FacadeOf } from "./negotiate.js";

/** The client and the controller have no version of a facade in common. */
export class MissingFacadeError extends Error {
  override readonly name: string = "MissingFacadeError";
  /** Such as `ModelManager`. */
  readonly facade: string;
  /** The versions that the client has. */
  readonly generated: readonly number[];
  /** The versions that the controller offers on this connection. */
  readonly offered: readonly number[];

  constructor(facade: string, generated: readonly number[], info: ConnectionInfo) {
    const offered = offeredVersions(info, facade);
    const server = `Juju ${info["server-version"] ?? ""}`.trim();
    super(
      `The client has ${facade} in ${list(generated)}, and ${server} offers it in ${list(offered)}. ` +
        adviceFor(facade, generated, offered, info),
    );
    this.facade = facade;
    this.generated = generated;
    this.offered = offered;
  }
}

/** The connection's instance of a facade. If it has none, the error says what each side has. */
export function requireFacade<Choice extends FacadeChoice, Wanted extends Choice>(
  { facades, info }: Connection<Choice>,
  wanted: Wanted,
): FacadeOf<Wanted> {
  const classes = classesOf(wanted);
  const isWanted = (facade: unknown): facade is FacadeOf<Wanted> => classes.some((Class) => facade instanceof Class);
  const found = Object.values(facades).find(isWanted);
  if (found) return found;
  const versions = classes.map(({ VERSION }) => VERSION);
  throw new MissingFacadeError(classes[0]?.NAME ?? wanted.name, versions, info);
}

function list(versions: readonly number[]): string {
  return versions.length === 0 ? "no version" : `version${versions.length > 1 ? "s" : ""} ${versions.join(", ")}`;
}

function adviceFor(
  facade: string,
  generated: readonly number[],
  offered: readonly number[],
  info: ConnectionInfo,
): string {
  if (generated.some((version) => offered.includes(version))) return "`connect` was not given it, or took a later one.";
  if (offered.length > 0) return "Generate from that release's schema as well.";
  if (/^All(Model)?Watcher$/.test(facade) && parseInt(info["server-version"] ?? "") >= 4)
    return "Juju 4 has dropped it. Follow the model with `watchStatus` instead.";
  const otherEnd = info["model-tag"] ? "the controller, at /api" : "a model, at /model/UUID/api";
  return `If that release has the facade, connect to ${otherEnd}.`;
}
