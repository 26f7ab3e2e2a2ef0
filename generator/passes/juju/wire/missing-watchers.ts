import { definitionId, facadeId, isFacade, type FacadeService, type Method } from "../../../graph/facade.js";
import { byId } from "../../../graph/graph.js";
import type { Type } from "../../../graph/type.js";
import type { Pass } from "../../pass.js";
import { addFacades, type Facade } from "../facade.js";
import { BOOLEAN, declare, defined, described, INTEGER, listOf, mapOf, STRING, struct } from "./fix.js";
import { startedBy } from "./watchers.js";

interface Watcher {
  readonly name: string;
  readonly version: number;
  readonly availableTo: readonly string[];
  /** What `Next` does, and the name of its result. */
  readonly next: { readonly text: string; readonly result?: string };
  /** As a schema would have them, for the other fixes to correct. */
  readonly definitions: Readonly<Record<string, Type>>;
}

/** Those that a user may call, and that controllers still serve. From 3.6 on, the client schema leaves them out. */
const WATCHERS: readonly Watcher[] = [
  {
    name: "ModelSummaryWatcher",
    version: 1,
    availableTo: ["controller-user"],
    next: {
      text: "Gives every model at first. After that it waits, and gives those that have changed.",
      result: "SummaryWatcherNextResults",
    },
    definitions: {
      SummaryWatcherNextResults: struct({ models: listOf(defined("ModelAbstract")) }),
      ModelAbstract: struct({
        uuid: STRING,
        "removed?": described("The model is gone, and only `uuid` says which.", BOOLEAN),
        "controller?": STRING,
        "name?": STRING,
        "admins?": listOf(STRING),
        "cloud?": STRING,
        "region?": STRING,
        "credential?": STRING,
        "size?": defined("ModelSummarySize"),
        "status?": STRING,
        "messages?": listOf(defined("ModelSummaryMessage")),
        "annotations?": mapOf(STRING),
      }),
      ModelSummaryMessage: struct({ agent: STRING, message: STRING }),
      ModelSummarySize: described(
        "A count of 0 is left out.",
        struct({
          "machines?": INTEGER,
          "containers?": INTEGER,
          "applications?": INTEGER,
          "units?": INTEGER,
          "relations?": INTEGER,
        }),
      ),
    },
  },
  {
    name: "NotifyWatcher",
    version: 1,
    availableTo: ["controller-user", "model-user"],
    next: { text: "Waits for a change. It does not say what has changed." },
    definitions: {},
  },
  {
    name: "StringsWatcher",
    version: 1,
    availableTo: ["model-user"],
    next: {
      text: "Waits for changes. The first ones came with the watcher's id, and are not repeated.",
      result: "StringsWatchResult",
    },
    definitions: {
      StringsWatchResult: struct({ "watcher-id": STRING, "changes?": listOf(STRING), "error?": defined("Error") }),
      Error: struct({ code: STRING, message: STRING, "info?": mapOf({ kind: "any" }) }),
    },
  },
];

/** Adds each watcher that some method starts and no input declares. It comes before globs choose among facades. */
export const supplyWatchers: Pass = (graph, { wireFixes }) => {
  const facades = wireFixes ? graph.services.filter(isFacade) : [];
  const supplied = WATCHERS.flatMap((watcher) => {
    if (facades.some(({ name }) => name === watcher.name)) return [];
    const starter = facades.findLast((facade) =>
      facade.operations.some((method) => startedBy(method, facade, graph.decls)?.watcher === watcher.name),
    );
    return starter ? [facadeFor(watcher, starter)] : [];
  });
  return supplied.length > 0 ? addFacades(graph, supplied) : graph;
};

function facadeFor({ next, definitions, ...watcher }: Watcher, { releases, origin }: FacadeService): Facade {
  const operations: Method[] = [
    { name: "Next", output: next.result ? defined(next.result) : undefined, docs: { text: next.text }, origin },
    { name: "Stop", docs: { text: "Ends the watcher." }, origin },
  ];
  return {
    ...watcher,
    id: facadeId(watcher.name, watcher.version),
    binding: "juju",
    docs: { text: "The controller serves this facade, though its schema for clients leaves it out." },
    releases,
    operations,
    decls: byId(declare(definitions, origin, definitionId)),
    origin,
  };
}
