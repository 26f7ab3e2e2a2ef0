import { isFacade, JUJU_CLIENT } from "../../../graph/facade.js";
import { lookUp } from "../../../graph/graph.js";
import { copyTemplate } from "../../../printing/templates.js";
import { groupBy } from "../../../support/collections.js";
import type { BackEnd } from "../../back-end.js";
import { printEntitiesModule } from "./entities-module.js";
import { printFacadeModule } from "./facade-module.js";
import { printIndexModule } from "./index-module.js";
import { facadeFolders } from "./names.js";
import { styleOf } from "./style.js";

/** A folder for each facade, with a module for each version and an index, and the client beside them. */
export const printFacades: BackEnd = ({ decls, services }, options, report) => {
  const style = styleOf(options);
  const owned = groupBy(decls.values(), ({ owner = "" }) => owner);
  const byName = groupBy(services.filter(isFacade), ({ name }) => name);
  const folders = facadeFolders([...byName.keys()]);
  const modules = [...byName].flatMap(([name, versions]) => {
    const folder = `facades/${lookUp(folders, name)}`;
    return [
      ...versions.map((facade) => printFacadeModule(facade, owned.get(facade.id) ?? [], folder, style, report)),
      printIndexModule(name, versions, folder, style),
    ];
  });
  if (style.emit !== "models" || !style.client) return modules;
  return [...modules, copyTemplate("client.ts"), printEntitiesModule(owned.get(JUJU_CLIENT) ?? [], style)];
};
