import type { Options } from "../../../config/options.js";
import type { Decl } from "../../../graph/decl.js";
import { byId, lookUp, type Graph } from "../../../graph/graph.js";
import { signatureOf } from "../../../graph/signature.js";
import type { DeclId, Type } from "../../../graph/type.js";
import { refsIn } from "../../../graph/walk.js";
import type { Module } from "../../../printing/module.js";
import type { Report } from "../../../support/diagnostics.js";
import { digest } from "../../../support/digest.js";
import { printSchemas } from "../../validators/index.js";
import type { Call } from "./calls.js";
import type { Refinements } from "./readers.js";

/** A check for the type of each success and item. They stand apart from those of the models, which may have none. */
export function printReplyChecks(
  calls: readonly Call[],
  graph: Graph,
  names: ReadonlyMap<DeclId, string>,
  options: Options,
  report: Report,
): Required<Pick<Refinements, "schemaOf">> & { readonly modules: readonly Module[] } {
  const isPlain = (type: Type): boolean => [...refsIn(type)].every((id) => lookUp(graph.decls, id).dialect === "plain");
  const replies = new Map<Type, Decl>();
  const unchecked = new Set<Call>();
  for (const call of calls) {
    const { successes, streams, operation } = call;
    const contents = [...successes.flatMap(({ distinct }) => distinct), ...streams.flatMap(({ items }) => items)];
    for (const { type, reading } of contents) {
      const saysNothing = !type.constraints && (type.kind === "any" || type.kind === "string");
      if (saysNothing || reading === "asBlob" || reading === "asAnything") continue;
      if (!isPlain(type)) {
        unchecked.add(call);
        continue;
      }
      const name = `Reply_${digest(signatureOf(type, { identify: (id) => lookUp(names, id) }))}`;
      const { origin } = operation;
      replies.set(type, {
        id: `reply:${name}`,
        name,
        type,
        docs: {},
        origin,
        dialect: "plain",
        package: [],
        qualifiedNames: [],
      });
    }
  }
  const [first] = unchecked;
  if (first) {
    report({
      severity: "warning",
      code: "unchecked-replies",
      message: `--validate-replies does not check the replies of ${unchecked.size} operations, which are Kubernetes objects`,
      at: first.operation.origin,
      hint: "The checks of those types say what the server takes, and not what it sends.",
    });
  }

  const added = byId([...replies.values()]);
  const decls = new Map([...graph.decls, ...added]);
  const places = new Map(
    [...decls].map(([id, { name }]) => [id, { module: "_replies/index.ts", uniqueName: names.get(id) ?? name }]),
  );
  // The models' checks have given their warnings.
  const quiet: Report = options.validate ? () => {} : report;
  const { modules, exports } = printSchemas({ ...graph, decls }, new Set(added.keys()), places, options, quiet);
  return {
    modules,
    schemaOf(type, scope) {
      const check = exports.get(replies.get(type)?.id ?? "");
      return check && scope.importValue(check.module, check.name);
    },
  };
}
