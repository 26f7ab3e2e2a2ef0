import { isAlias, isMap as isMapNode, isScalar, isSeq, parseAllDocuments } from "yaml";
import type { ParsedNode, Scalar, YAMLMap } from "yaml";
import { isMap } from "./lists.js";
import { floatKey, fromBinary, IMPLICIT_TAGS, implicitTag, TAG } from "./scalars.js";
import { type Piece, splitYaml } from "./split.js";

/** Aliases of aliases let a few lines stand for billions of values. */
const MAX_ALIASED = 250_000;

/** The library finds the structure and leaves every scalar as text, for kubectl's rules to read. */
export function readYaml(stream: string): unknown[] {
  const options = { schema: "failsafe", resolveKnownTags: false, merge: false, uniqueKeys: false, strict: false };
  const reader = new Reader();
  return Array.from(splitYaml(stream), (piece) => {
    if (piece.refusal) throw syntaxError(piece, piece.refusal.why, piece.refusal.offset);
    return parseAllDocuments(piece.text, { ...options, prettyErrors: false }).map(({ errors: [error], contents }) => {
      // What the library goes on to quote may be a Secret's value.
      if (error) throw syntaxError(piece, error.message.replace(/(:|(?<=escape sequence)) .*/s, ""), error.pos[0]);
      return reader.document(contents, piece);
    });
  }).flat();
}

function syntaxError({ text, firstLine }: Piece, why: string, offset: number): SyntaxError {
  const lines = text.slice(0, offset).split("\n");
  const [line, column] = [firstLine + lines.length - 1, (lines.at(-1) ?? "").length + 1];
  return new SyntaxError(`Invalid YAML at line ${line}, column ${column}: ${why}`);
}

function tagOf({ tag, type, source }: Scalar.Parsed): string | undefined {
  if (tag === undefined) return type === "PLAIN" ? implicitTag(source) : undefined;
  return tag.startsWith(TAG) ? tag.slice(TAG.length) : undefined;
}

class Reader {
  #piece: Piece = { text: "", firstLine: 1, refusal: undefined };
  readonly #anchors = new Map<string, { readonly value: unknown; readonly size: number }>();
  #values = 0;
  #aliased = 0;

  #error(why: string, offset: number): SyntaxError {
    return syntaxError(this.#piece, why, offset);
  }

  document(contents: ParsedNode | null, piece: Piece): unknown {
    this.#piece = piece;
    this.#anchors.clear();
    return this.#value(contents);
  }

  #value(node: ParsedNode | null): unknown {
    if (node === null) return null;
    const value = this.#node(node);
    if (typeof value !== "number" || Number.isFinite(value)) return value;
    throw this.#error("JSON has no infinity or NaN", node.range[0]);
  }

  #node(node: ParsedNode): unknown {
    if (isAlias(node)) return this.#copy(node.source, node.range[0]);
    const before = this.#values++;
    const value = isMapNode(node)
      ? this.#map(node)
      : isSeq(node)
        ? node.items.map((item) => this.#value(item))
        : this.#scalar(node);
    if (node.anchor) this.#anchors.set(node.anchor, { value, size: this.#values - before });
    return value;
  }

  /** A copy, so that changing one place later does not change another. */
  #copy(anchor: string, offset: number): unknown {
    const anchored = this.#anchors.get(anchor);
    if (!anchored) throw this.#error("an alias must come after the whole of its anchor", offset);
    this.#values += anchored.size;
    this.#aliased += anchored.size;
    if (this.#aliased > MAX_ALIASED) throw this.#error(`aliases expand past ${MAX_ALIASED} values`, offset);
    return structuredClone(anchored.value);
  }

  #scalar(node: Scalar.Parsed): unknown {
    const tag = tagOf(node) ?? "str";
    const read = tag === "binary" ? fromBinary : Object.hasOwn(IMPLICIT_TAGS, tag) ? IMPLICIT_TAGS[tag] : undefined;
    const value = read ? read(node.source) : node.source;
    if (value === undefined) throw this.#error(`this is no !!${tag}`, node.range[0]);
    return value;
  }

  /** The last of two equal keys wins, and `<<` overrides the keys written before it. */
  #map({ items }: YAMLMap.Parsed): object {
    const entries = items.flatMap(({ key, value }): [string, unknown][] => {
      if (!isScalar(key) || tagOf(key) !== "merge") return [[this.#key(key), this.#value(value)]];
      const maps = [this.#value(value)].flat();
      if (!maps.every(isMap)) throw this.#error("<< takes a map or a list of maps", key.range[0]);
      return maps.reverse().flatMap((map) => Object.entries(map));
    });
    return Object.fromEntries(entries);
  }

  #key(node: ParsedNode): string {
    const key = this.#node(node);
    if (typeof key === "object") throw this.#error("a key must not be null, a list or a map", node.range[0]);
    return typeof key === "number" && isScalar(node) && tagOf(node) === "float" ? floatKey(key) : String(key);
  }
}
