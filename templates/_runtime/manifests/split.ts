import { LONGEST_KEY, type Refusal, Scan } from "./scan.js";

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

/** Nearly every document has none of these, and needs no closer look. Apart they are quicker than as one pattern. */
const DOUBTFUL = [
  /[^\n -~\xa0-\u2027\u202a-\ufefe]/,
  /[?&!\\]|%(?<!\w%)/,
  /\*(?<!["'.]\*)[^\s"']/,
  /^(---.|\.\.\.)/,
  /\n\.\.\./,
];
const DOUBTFUL_IN_BRACKETS = /[:-][,\]}]|[[{,:\s]:|[{,]\s*[[{]/;
const OPEN_BRACKET = /[[{][^\]}]/;

/** Cuts a stream where kubectl does before it parses, which is at every line that starts with `---`. */
export function* splitYaml(saved: string): Generator<Piece> {
  const stream = saved.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
  for (let start = 0, line = 1; start < stream.length;) {
    const firstLine = line;
    let [end, longestLine] = [start, 0];
    do {
      const next = stream.indexOf("\n", end) + 1 || stream.length;
      longestLine = Math.max(longestLine, next - end);
      end = next;
      line++;
    } while (end < stream.length && !stream.startsWith("---", end));
    const piece = stream.slice(start, end);
    const isDoubtful =
      longestLine > LONGEST_KEY ||
      DOUBTFUL.some((pattern) => pattern.test(piece)) ||
      (OPEN_BRACKET.test(piece) && DOUBTFUL_IN_BRACKETS.test(piece));
    // Files that were joined into one stream keep their byte-order marks.
    if (isDoubtful) yield { firstLine, ...inspect(start > 0 ? piece.replace(/^(.*\n)\uFEFF/, "$1") : piece) };
    else yield { firstLine, text: piece, refusal: undefined };
    start = end;
  }
}

function inspect(piece: string): Omit<Piece, "firstLine"> {
  const text = piece.replaceAll("\r", "\n");
  for (const [pattern, why] of REFUSED) {
    const offset = piece.search(pattern);
    if (offset !== -1) return { text, refusal: { offset, why } };
  }
  const { refusal, respelled } = new Scan(text);
  if (refusal) return { text, refusal };
  const spelled = respelled.map(
    ([start, , spelling], index) => text.slice(respelled[index - 1]?.[1] ?? 0, start) + spelling,
  );
  return { text: spelled.join("") + text.slice(respelled.at(-1)?.[1]), refusal };
}
