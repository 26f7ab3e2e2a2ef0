import type { Facade } from "../../../graph/facade.js";

/** A watcher facade serves many watchers, so `Next` and `Stop` name theirs in an `id` that the schema leaves out. */
export function addWatcherIds(facade: Facade): Facade {
  if (!facade.name.endsWith("Watcher")) return facade;
  const methods = facade.methods.map((method) =>
    (method.name === "Next" || method.name === "Stop") && !method.params ? { ...method, takesId: true } : method,
  );
  return { ...facade, methods };
}
