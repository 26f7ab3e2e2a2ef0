import { StructureKind, VariableDeclarationKind } from "ts-morph";
import type { HttpOperation, HttpService, Requirement, SecurityScheme } from "../../../graph/http.js";
import { docComment } from "../../../printing/doc-comment.js";
import { memberName, quote, valueLiteral } from "../../../printing/literals.js";
import { ModuleScope } from "../../../printing/module-scope.js";
import type { Module } from "../../../printing/module.js";
import type { Property } from "../../../printing/statement.js";
import { groupBy, sortBy } from "../../../support/collections.js";
import type { Report } from "../../../support/diagnostics.js";

const SCHEMES = "_runtime/http/schemes.ts";

/** What `authenticate` takes, and which operation needs what. */
export function printSecurityModule(services: readonly HttpService[], report: Report): Module {
  const scope = new ModuleScope("_runtime/http/security.ts", ["Credentials", "SECURITY"]);
  const byId = groupBy(
    services.flatMap(({ schemes }) => schemes),
    ({ id }) => id,
  );
  const schemes = sortBy(byId, ([id]) => id).map(([id, [first, ...others]]) => {
    if (others.some((other) => schemeText(other) !== schemeText(first))) {
      const message = `the documents give the security scheme ${JSON.stringify(id)} two meanings, and authenticate() knows one`;
      report({
        severity: "warning",
        code: "unusable-scheme",
        message,
        hint: "Give each API an output folder of its own.",
      });
    }
    return first;
  });

  const operations = services.flatMap((service) => service.operations).filter(({ isWebhook }) => !isWebhook);
  const inherited = new Set(operations.filter(({ inheritsSecurity }) => inheritsSecurity).map(requirementText));
  const [usual = "[]"] = inherited.size === 1 ? inherited : [];
  const others = [...groupBy(operations, requirementText)]
    .filter(([text]) => text !== usual)
    .map(
      ([text, same]) => `[${text}, [${lines(same.map(({ verb, path }) => quote(`${verb.toUpperCase()} ${path}`)))}]]`,
    );
  const members = [`schemes: [${lines(schemes.map(schemeText))}]`, `usual: ${usual}`, `others: [${lines(others)}]`];

  const properties = schemes.map(({ id, prefix, docs }): Property => {
    const value = prefix === "Basic" ? scope.importType(SCHEMES, "Login") : "string";
    const ofEveryObject = id in Object.prototype && id !== "__proto__" ? ` | Object[${quote(id)}]` : "";
    const type = `${scope.importType(SCHEMES, "Credential")}<${value}>${ofEveryObject}`;
    return { name: memberName(id), hasQuestionToken: true, type, docs: docComment(docs) };
  });
  // An empty interface would take any name.
  const indexSignatures = schemes.length > 0 ? [] : [{ keyName: "scheme", keyType: "string", returnType: "never" }];
  const declarations = [
    { name: "SECURITY", type: scope.importType(SCHEMES, "Security"), initializer: `{${lines(members)}}` },
  ];
  return scope.print([
    { kind: StructureKind.Interface, isExported: true, name: "Credentials", properties, indexSignatures },
    {
      kind: StructureKind.VariableStatement,
      isExported: true,
      declarationKind: VariableDeclarationKind.Const,
      declarations,
    },
  ]);
}

function lines(items: readonly string[]): string {
  return items.length > 0 ? `\n${items.map((item) => `  ${item.replaceAll("\n", "\n  ")},\n`).join("")}` : "";
}

function schemeText({ id, in: place, name, prefix }: SecurityScheme): string {
  return valueLiteral({ id, in: place, name, ...(prefix && { prefix }) });
}

/** An alternative that needs nothing is what remains when no other is met. */
function requirementText({ security }: HttpOperation): string {
  return valueLiteral(security.filter(({ length }) => length > 0));
}

/** A sentence for a method's comment. */
export function describeRequirement(security: Requirement): string | undefined {
  const scheme = ([id, ...scopes]: readonly string[]): string =>
    `\`${id}\`${scopes.length > 0 ? ` (${scopes.join(", ")})` : ""}`;
  const alternatives = security.map((needs) => needs.map(scheme).join(" and ")).filter(Boolean);
  if (alternatives.length === 0) return undefined;
  return `${alternatives.length < security.length ? "It may take" : "It needs"} ${alternatives.join(", or ")}.`;
}
