import type { Dialect } from "../graph/decl.js";
import type { Access, Constraints, Docs, Type } from "../graph/type.js";
import type { Json } from "../support/json.js";
import { escapeChar } from "./literals.js";

const MAX_ONE_LINE = 100;

/** Most text has none of these, and one search costs less than six. */
const MAY_CHANGE = /[^\n -~]|[ \n]$|^\n| \n|\*\/|@[ij]/;

/** The only way that schema text enters a comment. */
export function commentText(text: string): string {
  if (!MAY_CHANGE.test(text)) return text;
  return (
    text
      .replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n")
      .replace(/(?<![^\S\n])[^\S\n]+$/gm, "")
      .replaceAll("*/", "*\\/")
      // The compiler acts on these wherever they stand in a comment. Editors show the entity as `@`.
      .replace(/@(?=internal|jsx)/g, "&#64;")
      // A control character makes git take the file for binary, and a lone surrogate cannot be saved.
      .replace(/(?![\n\t])[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffd]/gu, escapeChar)
      .replace(/^\n+|(?<!\n)\n+$/g, "")
  );
}

/** The `docs` of a ts-morph structure. */
export function docComment(docs: Docs, filledIn?: Json, tags: readonly string[] = []): string[] {
  const { text, deprecated, examples = [], default: defaultValue = filledIn } = docs;
  const parts = [
    text,
    defaultValue === undefined ? undefined : `@default ${JSON.stringify(defaultValue)}`,
    ...examples.map(exampleTag),
    ...tags,
    deprecated === undefined ? undefined : `@deprecated ${deprecated}`,
  ];
  const body = parts
    .map((part) => part && commentText(part))
    .filter(Boolean)
    .join("\n");
  if (!body) return [];
  // A leading newline makes a block. `@ts-ignore` counts only on a comment's last line, which a block keeps empty.
  return [body.length > MAX_ONE_LINE || /[\n@]/.test(body) ? `\n${body}` : body];
}

function exampleTag(example: Json): string {
  const line = JSON.stringify(example);
  return line.length > MAX_ONE_LINE && typeof example === "object"
    ? `@example\n${JSON.stringify(example, null, 2)}`
    : `@example ${line}`;
}

/** Items and map values that are printed inline have no comment of their own, so theirs joins their holder's. */
function withItemDocs(docs: Docs, type: Type): Docs {
  const item = type.kind === "array" ? type.of : type.kind === "object" ? type.rest : undefined;
  const text = item && withItemDocs(item.docs ?? {}, item).text;
  if (!text || docs.text?.includes(text)) return docs;
  return { ...docs, text: docs.text ? `${docs.text}\n\n${text}` : text };
}

/** A field or a declaration. */
export interface Described {
  /** As the schema spells it. */
  readonly name?: string;
  readonly type: Type;
  readonly docs: Docs;
  readonly access?: Access | undefined;
  readonly dialect?: Dialect | undefined;
}

/** The comment of a field or a declaration, with what its type cannot say in TypeScript. */
export function typeComment({ name = "", type, docs, access, dialect }: Described): string[] {
  // Models of Kubernetes' OpenAPI documents have the comments that those of kubernetes-models have.
  if (dialect === "built-in") return docComment(withItemDocs(docs, type), type.default);
  const described = withItemDocs(withoutOwnName(docs, name), type);
  const all = constraintsOf(type);
  const text = [described.text, all.flatMap(enumLegend).join("\n")].filter(Boolean).join("\n\n");
  const tags = [...all.flatMap(boundTags), ...(access ? [`@${access.toLowerCase()}`] : [])];
  return docComment({ ...described, text }, type.default, tags);
}

/** Leaves out a first paragraph that only repeats the name, as FastAPI's title `Order Id` does for `order_id`. */
export function withoutOwnName(docs: Docs, name: string): Docs {
  const { text = "" } = docs;
  const [title = ""] = text.split("\n\n", 1);
  const fold = (words: string): string => words.replace(/[\s_.,[\]-]/g, "").toLowerCase();
  if (!title || title.length > 2 * name.length || fold(title) !== fold(name)) return docs;
  return { ...docs, text: text.slice(title.length + 2) };
}

/** Those that hold for every value but null. A named type has its own in its own comment. */
function constraintsOf(type: Type): Constraints[] {
  const members =
    type.kind === "union" || type.kind === "intersection" ? type.of.filter(({ kind }) => kind !== "null") : [];
  const inner = type.kind === "intersection" || members.length === 1 ? members.flatMap(constraintsOf) : [];
  return type.constraints ? [type.constraints, ...inner] : inner;
}

const BOUNDS = [
  "multipleOf",
  "minLength",
  "maxLength",
  "minItems",
  "maxItems",
  "minProperties",
  "maxProperties",
  "pattern",
] as const;

function boundTags(constraints: Constraints): string[] {
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum } = constraints;
  return [
    ...(minimum === undefined ? [] : [`@${exclusiveMinimum ? "exclusiveMinimum" : "minimum"} ${minimum}`]),
    ...(maximum === undefined ? [] : [`@${exclusiveMaximum ? "exclusiveMaximum" : "maximum"} ${maximum}`]),
    ...BOUNDS.filter((key) => constraints[key] !== undefined).map((key) => `@${key} ${constraints[key]}`),
  ];
}

function enumLegend({ enum: values = [], enumNames = [] }: Constraints): string[] {
  return enumNames.map((name, index) => `- \`${JSON.stringify(values[index])}\`: ${name}`);
}

/** A comment as text, for a member of a type that is written inline. */
export function commentBlock(body: string): string {
  if (!body.startsWith("\n")) return `/** ${body} */`;
  return `/**${body.replace(/\n(.?)/g, (_, first: string) => (first ? `\n * ${first}` : "\n *"))}\n */`;
}
