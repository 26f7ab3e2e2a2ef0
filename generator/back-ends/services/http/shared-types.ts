import { StructureKind } from "ts-morph";
import type { ModuleScope } from "../../../printing/module-scope.js";
import type { Alias, Statement } from "../../../printing/statement.js";

export const PATHS = "paths.ts";

/** The types that all methods use. They stand in `paths.ts`, so that output with no runtime code has them too. */
export const SHARED_TYPES = ["HttpOptions", "HttpBytes", "HttpStatus", "HttpSuccess", "HttpFailure"] as const;

export function declareSharedTypes(scope: ModuleScope): Statement[] {
  const [Omit, RequestInit, Request, Promise, Blob] = ["Omit", "RequestInit", "Request", "Promise", "Blob"].map(
    (name) => scope.global(name),
  );
  const alias = (name: string, parameters: string[], docs: string, type: string): Alias => ({
    kind: StructureKind.TypeAlias,
    isExported: true,
    name,
    typeParameters: parameters,
    docs: [docs],
    type,
  });
  const reply = (name: string, docs: string, members: Record<string, string>): Statement => ({
    kind: StructureKind.Interface,
    isExported: true,
    name,
    typeParameters: ["Status", "Body"],
    docs: [docs],
    properties: Object.entries({ ...members, status: "Status", response: scope.global("Response") }).map(
      ([key, type]) => ({
        name: key,
        type,
        hasQuestionToken: type === "never",
      }),
    ),
  });
  const digit = "${0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9}";
  const bytes = ["ArrayBuffer", "ArrayBufferView", "ReadableStream"].map((name) => scope.global(name));
  return [
    {
      kind: StructureKind.Interface,
      isExported: true,
      name: "HttpOptions",
      docs: ["What any call takes beside its parameters and its body, such as `signal`."],
      extends: [`${Omit}<${RequestInit}, "method" | "body" | "window">`],
      properties: [
        { name: "baseUrl", hasQuestionToken: true, type: "string" },
        {
          name: "fetch",
          hasQuestionToken: true,
          type: `(request: ${Request}) => ${Promise}<${scope.global("Response")}>`,
        },
      ],
    },
    alias("HttpBytes", [], "A body that is sent as it is.", [Blob, ...bytes].join(" | ")),
    alias(
      "HttpStatus",
      ["First extends number"],
      "Every status that begins with one of these digits.",
      `\`\${First}${digit}${digit}\` extends \`\${infer Status extends number}\` ? Status : never`,
    ),
    reply("HttpSuccess", "A reply with a status from 200 to 299.", { ok: "true", data: "Body", error: "never" }),
    reply("HttpFailure", "A reply with any other status.", { ok: "false", data: "never", error: "Body" }),
  ];
}
