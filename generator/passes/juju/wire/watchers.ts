import type { Decl } from "../../../graph/decl.js";
import { facadeDecl, watcherIdType, type FacadeService, type Method } from "../../../graph/facade.js";
import type { DeclId, Field, Type } from "../../../graph/type.js";
import { groupBy } from "../../../support/collections.js";
import type { Facade } from "../facade.js";
import { addDecls, isStruct, mapDecls, withNote } from "../rewrite.js";
import { STRING } from "./fix.js";

interface Pairing {
  /** The struct that holds the id. */
  readonly result: string;
  readonly facade?: string;
  readonly method?: string;
  readonly watcher: string;
  readonly note?: string;
}

const GONE = "Juju 4.0 has no such facade, and refuses this call.";

/** The first that fits says which facade takes a method's id. */
const PAIRINGS: readonly Pairing[] = [
  { result: "AllWatcherId", method: "WatchAllModels", watcher: "AllModelWatcher", note: GONE },
  { result: "AllWatcherId", watcher: "AllWatcher", note: GONE },
  { result: "EntitiesWatchResult", watcher: "EntityWatcher" },
  {
    result: "MachineStorageIdsWatchResult",
    method: "WatchFilesystemAttachments",
    watcher: "FilesystemAttachmentsWatcher",
  },
  {
    result: "MachineStorageIdsWatchResult",
    method: "WatchVolumeAttachmentPlans",
    watcher: "VolumeAttachmentPlansWatcher",
  },
  { result: "MachineStorageIdsWatchResult", method: "WatchVolumeAttachments", watcher: "VolumeAttachmentsWatcher" },
  { result: "NotifyWatchResult", facade: "MigrationMinion", method: "Watch", watcher: "MigrationStatusWatcher" },
  { result: "NotifyWatchResult", watcher: "NotifyWatcher" },
  { result: "OfferStatusWatchResult", watcher: "OfferStatusWatcher" },
  { result: "RelationLifeSuspendedStatusWatchResult", watcher: "RelationStatusWatcher" },
  { result: "RelationUnitsWatchResult", watcher: "RelationUnitsWatcher" },
  { result: "RemoteRelationWatchResult", watcher: "RemoteRelationWatcher" },
  { result: "SecretBackendRotateWatchResult", watcher: "SecretBackendsRotateWatcher" },
  { result: "SecretRevisionWatchResult", watcher: "SecretsRevisionWatcher" },
  { result: "SecretRotationWatchResult", watcher: "SecretsRotationWatcher" },
  { result: "SecretTriggerWatchResult", watcher: "SecretsTriggerWatcher" },
  { result: "StringsWatchResult", watcher: "StringsWatcher" },
  { result: "SummaryWatcherID", watcher: "ModelSummaryWatcher" },
];

interface Started extends Pairing {
  readonly holder: DeclId;
  readonly field: Field;
}

/** The watcher that a method starts. Its id is in the result, or in each of the `results` of a bulk call. */
export function startedBy(
  method: Method,
  facade: FacadeService,
  decls: ReadonlyMap<DeclId, Decl>,
): Started | undefined {
  if (isWatcher(facade)) return undefined;
  const target = (type: Type | undefined): Decl | undefined => (type?.kind === "ref" ? decls.get(type.to) : undefined);
  const output = target(method.output);
  const results = fieldsOf(output).find(({ name }) => name === "results")?.type;
  const holder = results?.kind === "array" ? target(results.of) : output;
  const field = fieldsOf(holder).find(
    ({ name, type }) => (name === "watcher-id" || name === "NotifyWatcherId") && type.kind === "string",
  );
  if (!holder || !field) return undefined;
  const pairing = PAIRINGS.find(
    ({ result, facade: owner = facade.name, method: name = method.name }) =>
      result === holder.name && owner === facade.name && name === method.name,
  );
  return pairing && { ...pairing, holder: holder.id, field };
}

/** Gives ids the type of their watcher, on the methods that take them and in the results that bring them. */
export function pairWatchers(facade: Facade): Facade {
  return isWatcher(facade) ? takeIds(facade) : nameWatchers(facade);
}

/** A watcher facade serves many watchers, so `Next` and `Stop` name theirs in an `id` that the schema leaves out. */
function takeIds(facade: Facade): Facade {
  const operations = facade.operations.map((method) =>
    (method.name === "Next" || method.name === "Stop") && !method.input ? { ...method, takesId: true } : method,
  );
  return addDecls({ ...facade, operations }, [idDecl(facade.name, facade)]);
}

function nameWatchers(facade: Facade): Facade {
  const starts = facade.operations.map((method) => startedBy(method, facade, facade.decls));
  const operations = facade.operations.map((method, index) => {
    const started = starts[index];
    if (!started) return method;
    const use = `Its \`${started.field.name}\` is for the ${started.watcher} facade.`;
    return { ...method, docs: withNote(method.docs, started.note ? `${use} ${started.note}` : use) };
  });
  // Where one struct brings the ids of several watchers, its field can have the type of none.
  const typed = [
    ...groupBy(
      starts.flatMap((started) => started ?? []),
      ({ holder }) => holder,
    ).values(),
  ]
    .filter(([first, ...rest]) => rest.every(({ watcher }) => watcher === first.watcher))
    .map(([first]) => first);
  const retyped = mapDecls({ ...facade, operations }, (decl) => {
    const started = typed.find(({ holder }) => holder === decl.id);
    if (!started || !isStruct(decl.type)) return decl;
    const type: Type = { kind: "ref", to: watcherIdType(started.watcher) };
    const fields = decl.type.fields.map((field) => (field === started.field ? { ...field, type } : field));
    return { ...decl, type: { ...decl.type, fields } };
  });
  return addDecls(
    retyped,
    typed.map(({ watcher }) => idDecl(watcher, facade)),
  );
}

function idDecl(watcher: string, { origin }: Facade): Decl {
  const text = `A string that the ${watcher} facade takes. \`watcher\` exists only for the compiler.`;
  return facadeDecl(watcherIdType(watcher), `IdFor${watcher}`, STRING, origin, { text });
}

function isWatcher({ name }: FacadeService): boolean {
  return name.endsWith("Watcher");
}

function fieldsOf(decl: Decl | undefined): readonly Field[] {
  return decl && isStruct(decl.type) ? decl.type.fields : [];
}
