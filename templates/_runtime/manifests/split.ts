import { type Refusal, Scan } from "./scan.js";

/** One document of a YAML stream, with its `---`. */
export interface Piece {
  /** What a library reads as kubectl reads the original. It has the same lines. */
  readonly text: string;
  readonly firstLine: number;
  readonly refusal: Refusal | undefined;
}

/** What kubectl refuses whatever surrounds it. */
const REFUSED: readonly (readonly [RegExp, string])[] = [
  [/^---(?![ \t\r]*(?:[#\n]|$))/, "kubectl takes nothing but a comment on the line of a `---`"],
  [/(?<=\r)---(?!\S)/, "kubectl drops the documents after a line that ends in a bare carriage return"],
  [/[^\t\n\r -~\x85\xa0-\ufffd]/, "kubectl takes no control character, except as an escape in double quotes"],
  [/(?<=\n)\uFEFF/, "kubectl takes a byte-order mark only where a document starts"],
];

/** Nearly every document has none of these, and needs no closer look. */
const DOUBTFUL = /[^\n -~\xa0-\u2027\u202a-\ufefe]|[?&%!\\]|\*[^\s"']|[:-][,\]}]|[[{,:\s]:|^(?:\.\.\.|---.|.{1024})/m;

/** Cuts a stream where kubectl does before it parses, which is at every line that starts with `---`. */
export function* splitYaml(stream: string): Generator<Piece> {
  let firstLine = 1;
  const pieces = stream
    .replace(/^\uFEFF/, "")
    .replaceAll("\r\n", "\n")
    .split(/(?<=\n)(?=---)/);
  for (const piece of pieces) {
    // Files that were joined into one stream keep their byte-order marks.
    const { text, refusal } = inspect(firstLine > 1 ? piece.replace(/^(.*\n)\uFEFF/, "$1") : piece);
    yield { text, firstLine, refusal };
    for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) firstLine++;
  }
}

function inspect(piece: string): Omit<Piece, "firstLine"> {
  if (!DOUBTFUL.test(piece)) return { text: piece, refusal: undefined };
  const text = piece.replaceAll("\r", "\n");
  for (const [pattern, why] of REFUSED) {
    const offset = piece.search(pattern);
    if (offset !== -1) return { text, refusal: { offset, why } };
  }
  const { refusal, unquoted } = new Scan(text);
  if (refusal) return { text, refusal };
  let done = 0;
  const quoted = unquoted.map(
    ([start, end]) => text.slice(done, start) + JSON.stringify(text.slice(start, (done = end))),
  );
  return { text: quoted.join("") + text.slice(done), refusal };
}
