import { isAlias, isMap as isMapNode, isScalar, isSeq, LineCounter, parseAllDocuments } from "yaml";
import type { ParsedNode, Scalar, YAMLMap } from "yaml";
import { isMap } from "./lists.js";
import { floatKey, fromBinary, IMPLICIT_TAGS, implicitTag, TAG } from "./scalars.js";

/** Aliases of aliases let a few lines stand for billions of values. */
const MAX_ALIASED = 250_000;

/** The library finds the structure and leaves every scalar as text, for kubectl's rules to read. */
export function readYaml(stream: string): unknown[] {
  // Files that were joined into one stream keep their byte-order marks.
  const text = stream.replace(/\r\n?/g, "\n").replaceAll("\n\uFEFF", "\n");
  const lineCounter = new LineCounter();
  const options = { schema: "failsafe", resolveKnownTags: false, merge: false, uniqueKeys: false, strict: false };
  const reader = new Reader(lineCounter);
  return parseAllDocuments(text, { ...options, lineCounter, prettyErrors: false }).map(
    ({ errors: [error], contents }) => {
      // What the library goes on to quote may be a Secret's value.
      if (error) throw reader.fault(error.message.replace(/(:|(?<=escape sequence)) .*/s, ""), error.pos[0]);
      return reader.document(contents);
    },
  );
}

function tagOf({ tag, type, source }: Scalar.Parsed): string | undefined {
  if (tag === undefined) return type === "PLAIN" ? implicitTag(source) : undefined;
  return tag.startsWith(TAG) ? tag.slice(TAG.length) : undefined;
}

class Reader {
  readonly #lines: LineCounter;
  readonly #anchors = new Map<string, { readonly value: unknown; readonly size: number }>();
  #values = 0;
  #aliased = 0;

  constructor(lines: LineCounter) {
    this.#lines = lines;
  }

  fault(why: string, offset: number): SyntaxError {
    const { line, col } = this.#lines.linePos(offset);
    return new SyntaxError(`Invalid YAML at line ${line}, column ${col}: ${why}`);
  }

  document(contents: ParsedNode | null): unknown {
    this.#anchors.clear();
    return this.#value(contents);
  }

  #value(node: ParsedNode | null): unknown {
    if (node === null) return null;
    const value = this.#node(node);
    if (typeof value !== "number" || Number.isFinite(value)) return value;
    throw this.fault("JSON has no infinity or NaN", node.range[0]);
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
    if (!anchored) throw this.fault("an alias must come after the whole of its anchor", offset);
    this.#values += anchored.size;
    this.#aliased += anchored.size;
    if (this.#aliased > MAX_ALIASED) throw this.fault(`aliases expand past ${MAX_ALIASED} values`, offset);
    return structuredClone(anchored.value);
  }

  #scalar(node: Scalar.Parsed): unknown {
    const tag = tagOf(node) ?? "str";
    const read = tag === "binary" ? fromBinary : Object.hasOwn(IMPLICIT_TAGS, tag) ? IMPLICIT_TAGS[tag] : undefined;
    const value = read ? read(node.source) : node.source;
    if (value === undefined) throw this.fault(`this is no !!${tag}`, node.range[0]);
    return value;
  }

  /** The last of two equal keys wins, and `<<` overrides the keys written before it. */
  #map({ items }: YAMLMap.Parsed): object {
    const entries = items.flatMap(({ key, value }): [string, unknown][] => {
      if (!isScalar(key) || tagOf(key) !== "merge") return [[this.#key(key), this.#value(value)]];
      const maps = [this.#value(value)].flat();
      if (!maps.every(isMap)) throw this.fault("<< takes a map or a list of maps", key.range[0]);
      return maps.reverse().flatMap((map) => Object.entries(map));
    });
    return Object.fromEntries(entries);
  }

  #key(node: ParsedNode): string {
    const key = this.#node(node);
    if (typeof key === "object") throw this.fault("a key must not be null, a list or a map", node.range[0]);
    return typeof key === "number" && isScalar(node) && tagOf(node) === "float" ? floatKey(key) : String(key);
  }
}
