import { lookUp } from "../../../graph/graph.js";
import { copyTemplate } from "../../../printing/templates.js";
import { groupBy } from "../../../support/collections.js";
import type { BackEnd } from "../../back-end.js";
import { printFacadeModule } from "./facade-module.js";
import { printIndexModule } from "./index-module.js";
import { facadeFolders } from "./names.js";

/** A folder for each facade, with a module for each version and an index, and the client beside them. */
export const printFacades: BackEnd = ({ facades }, options, report) => {
  const byName = groupBy(facades, ({ name }) => name);
  const folders = facadeFolders([...byName.keys()]);
  const modules = [...byName].flatMap(([name, versions]) => {
    const folder = `facades/${lookUp(folders, name)}`;
    return [
      ...versions.map((facade) => printFacadeModule(facade, folder, options, report)),
      printIndexModule(name, versions, folder, options),
    ];
  });
  return modules.length > 0 && options.emit === "models" ? [...modules, copyTemplate("client.ts")] : modules;
};
