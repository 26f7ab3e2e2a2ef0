import { StructureKind } from "ts-morph";
import type { ModuleScope } from "../../../printing/module-scope.js";
import type { Alias, Statement } from "../../../printing/statement.js";

export const PATHS = "paths.ts";

/** The types that all methods use. They stand in `paths.ts`, so that output with no runtime code has them too. */
export const SHARED_TYPES = [
  "HttpOptions",
  "HttpBytes",
  "HttpStatus",
  "HttpSuccess",
  "HttpFailure",
  "HttpParseAs",
  "HttpParsed",
  "HttpEvent",
] as const;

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
  // Only a union keeps its name in a hover, in place of its hundreds of numbers. So this one is made of two halves.
  const halves = ["0 | 1 | 2 | 3 | 4", "5 | 6 | 7 | 8 | 9"].map(
    (tens) =>
      `${scope.global("Exclude")}<\`\${First}\${${tens}}\${0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9}\` extends \`\${infer Status extends number}\` ? Status : never, Except>`,
  );
  const bodies = [
    `json: [Status] extends [204] ? Body : [Body] extends [string | ${Blob} | undefined] ? unknown : Body`,
    "text: string",
    `blob: ${Blob}`,
    `arrayBuffer: ${scope.global("ArrayBuffer")}`,
    `stream: ${scope.global("Response")}["body"]`,
    `items: ${scope.global("AsyncIterableIterator")}<Item>`,
  ];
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
      ["First extends number", "Except = never"],
      "Every status that begins with one of these digits, except those that have a type of their own.",
      halves.join("\n| "),
    ),
    reply("HttpSuccess", "A reply with a status from 200 to 299.", { ok: "true", data: "Body", error: "never" }),
    reply("HttpFailure", "A reply with any other status.", { ok: "false", data: "never", error: "Body" }),
    alias(
      "HttpParseAs",
      [],
      "How to read a success, whatever the document says.",
      '"json" | "text" | "blob" | "arrayBuffer" | "stream"',
    ),
    alias(
      "HttpParsed",
      ["Reply", 'As extends HttpParseAs | "items"', "Item = unknown"],
      "A reply whose success was read as `parseAs` says.",
      `Reply extends HttpSuccess<infer Status, infer Body> ? HttpSuccess<Status, {\n${bodies.map((line) => `  ${line};\n`).join("")}}[As]> : Reply`,
    ),
    {
      kind: StructureKind.Interface,
      isExported: true,
      name: "HttpEvent",
      typeParameters: ["Name", "Data"],
      docs: ["A server-sent event."],
      properties: [
        { name: "event", type: "Name", docs: ["Its name, or `message` if it has none."] },
        { name: "id", type: "string | undefined", docs: ["The last id that the stream gave, to resume from."] },
        { name: "data", type: "Data" },
      ],
    },
  ];
}
