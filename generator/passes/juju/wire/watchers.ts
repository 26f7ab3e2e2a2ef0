import type { Facade } from "../facade.js";

/** A watcher facade serves many watchers, so `Next` and `Stop` name theirs in an `id` that the schema leaves out. */
export function addWatcherIds(facade: Facade): Facade {
  if (!facade.name.endsWith("Watcher")) return facade;
  const methods = facade.operations.map((method) =>
    (method.name === "Next" || method.name === "Stop") && !method.input ? { ...method, takesId: true } : method,
  );
  return { ...facade, operations: methods };
}
