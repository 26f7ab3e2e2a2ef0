// The output's entities.ts is printed from generator/passes/juju/wire/deltas.ts. This lets the templates compile without it.

type Entity<Id extends string> = Record<"model-uuid" | Id, string>;

export interface DeltaEntities {
  action: Entity<"id">;
  annotation: Entity<"tag">;
  application: Entity<"name">;
  applicationOffer: Entity<"offer-name">;
  block: Entity<"id">;
  branch: Entity<"id">;
  charm: Entity<"charm-url">;
  machine: Entity<"id">;
  model: Entity<never>;
  relation: Entity<"key">;
  remoteApplication: Entity<"name">;
  unit: Entity<"name">;
}
