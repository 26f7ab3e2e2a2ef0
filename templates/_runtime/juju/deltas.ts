import type { DeltaEntities } from "./entities.js";

export type DeltaKind = keyof DeltaEntities;

/** A delta of a known kind. Its entity is a mapped type because an interface would not fit the facades' `Delta`. */
export type KnownDelta<Kind extends DeltaKind = DeltaKind> = {
  [Each in Kind]: [Each, "change" | "remove", { [Key in keyof DeltaEntities[Each]]: DeltaEntities[Each][Key] }];
}[Kind];

type AnyDelta = readonly [kind: string, change: string, entity: unknown];
type Deltas = Iterable<AnyDelta> | null | undefined;

/** The entities of one model, by kind and id. */
export type ModelState = { readonly [Kind in DeltaKind]: Map<string, DeltaEntities[Kind]> };

/** The field that tells an entity from the others of its kind and model. */
const ID_FIELDS: { readonly [Kind in DeltaKind]: keyof DeltaEntities[Kind] } = {
  action: "id",
  annotation: "tag",
  application: "name",
  applicationOffer: "offer-name",
  block: "id",
  branch: "id",
  charm: "charm-url",
  machine: "id",
  model: "model-uuid",
  relation: "key",
  remoteApplication: "name",
  unit: "name",
};

/** Whether a delta is of this kind, or with no kind, of any known one. The entity itself is not checked. */
export function isDelta<Kind extends DeltaKind = DeltaKind>(delta: AnyDelta, kind?: Kind): delta is KnownDelta<Kind> {
  return kind === undefined ? Object.hasOwn(ID_FIELDS, delta[0]) : delta[0] === kind;
}

export function emptyModel(): ModelState {
  return Object.fromEntries(Object.keys(ID_FIELDS).map((kind) => [kind, new Map()])) as ModelState;
}

/** Applies an AllWatcher's deltas to `model`, and returns it. Those of unknown kinds are skipped. */
export function foldDeltas(deltas: Deltas, model: ModelState = emptyModel()): ModelState {
  for (const delta of deltas ?? []) if (isDelta(delta)) apply(delta[0], delta[1], delta[2], model);
  return model;
}

/** As `foldDeltas`, for an AllModelWatcher. The keys of `models` are UUIDs. */
export function foldDeltasByModel(
  deltas: Deltas,
  models: Map<string, ModelState> = new Map(),
): Map<string, ModelState> {
  for (const delta of deltas ?? []) {
    if (!isDelta(delta)) continue;
    const [kind, change, { "model-uuid": uuid }] = delta;
    if (kind === "model" && change === "remove") models.delete(uuid);
    else if (change !== "remove" || models.has(uuid)) models.set(uuid, foldDeltas([delta], models.get(uuid)));
  }
  return models;
}

function apply<Kind extends DeltaKind>(
  kind: Kind,
  change: string,
  entity: DeltaEntities[Kind],
  model: ModelState,
): void {
  const entities: Map<string, DeltaEntities[Kind]> = model[kind];
  const id = String(entity[ID_FIELDS[kind]]);
  const uuid = entities.get(id)?.["model-uuid"];
  if (uuid && entity["model-uuid"] && uuid !== entity["model-uuid"]) {
    throw new Error(`Two models have the ${kind} ${JSON.stringify(id)}. Fold their deltas with foldDeltasByModel.`);
  }
  if (change === "remove") entities.delete(id);
  else entities.set(id, entity);
}
