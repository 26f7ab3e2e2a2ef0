// Libraries read YAML 1.2, and kubectl an older dialect. This walks a document's tokens to find where the two part.

/** Something that kubectl cannot read, or would read as other than it looks. */
export interface Refusal {
  readonly offset: number;
  readonly why: string;
}

/** Where a piece of text starts and ends. */
export type Span = readonly [start: number, end: number];

const SPACE = /[ \t\n]*/y;
const INDENT = / */y;
const REST_OF_LINE = /[^\n]*/y;
const WORD = /[^ \t\n,[\]{}]*/y;
const TAG = /!(?!!\s)(<[!-=?-~]+>|[-\w;/?:@&=+$.!~*'()%]*)(?![^ \t\n])/y;
const NO_TEXT_KEY = /\?\s*($|[[\]{},]|- |[^\n"'#,]{0,1024}[^\n"'#, ]:\s)/y;
const MARKER = /(---|\.\.\.)(?![^ \t\n])/y;
const INDICATOR = /[-?:](?![^ \t\n])/y;
const BLOCK_HEADER = /[|>][-+\d]*[ \t]*/y;
const PLAIN_END = /:(?![^ \t\n])|(?<=[ \t])#|\n|$/g;
const PLAIN_END_IN_BRACKETS = /:(?![^ \t\n])|(?<=[ \t])#|[\n,?[\]{}]|$/g;
const SINGLE_QUOTED = /''|'|$/g;
const DOUBLE_QUOTED = /\\(?:(\/|(?:u|U0000)[dD][89a-fA-F]|U(?!000|0010))|[^])|"|$/g;
const OTHER_BREAK = /[\x85\u2028\u2029]/g;
export const LONGEST_KEY = 1024;

const NO_KEY = "a key must not be null, a list or a map";
const TAB = "kubectl takes no tab here, only spaces";

/** The findings of one walk. It stops at the first refusal, and leaves errors of ordinary syntax to the parser. */
export class Scan {
  refusal: Refusal | undefined;
  readonly comments: Span[] = [];
  /** What only kubectl can read, such as `[a:]` or the escape `\'`, with the spelling that a library needs. */
  readonly respelled: (readonly [...Span, text: string])[] = [];

  readonly #text: string;
  #at = 0;
  #lineStart = 0;
  /** The brackets that are open. */
  readonly #open: string[] = [];
  /** The columns of the maps and lists that are open. */
  readonly #indents: number[] = [];
  /** Whether a key could start here, and where the text starts that a colon would make one. */
  #mayBeKey = true;
  #key: number | undefined;
  #hasEnded = false;

  constructor(text: string) {
    this.#text = text;
    while (this.#at < text.length && !this.refusal) this.#token();
  }

  get #inBrackets(): boolean {
    return this.#open.length > 0;
  }

  get #indent(): number {
    return this.#indents.at(-1) ?? -1;
  }

  #refuse(offset: number, why: string): void {
    this.refusal ??= { offset, why };
  }

  #peek(pattern: RegExp, at = this.#at): string {
    pattern.lastIndex = at;
    return pattern.exec(this.#text)?.[0] ?? "";
  }

  /** Moves past some text, in which kubectl must find no line break that others do not. */
  #take(text: string, breaks: RegExp = OTHER_BREAK): void {
    const other = text.search(breaks);
    if (other !== -1) this.#refuse(this.#at + other, "kubectl takes this invisible character for a line break");
    if (text.includes("\n")) this.#lineStart = this.#at + text.lastIndexOf("\n") + 1;
    this.#at += text.length;
  }

  #token(): void {
    const char = this.#text.charAt(this.#at);
    if (char === " " || char === "\t" || char === "\n") return this.#space();
    if (char === "#") return this.#comment();
    const column = this.#at - this.#lineStart;
    if (column === 0 && this.#peek(MARKER)) {
      this.#hasEnded = char === ".";
      this.#mayBeKey = false;
      return this.#take("---");
    }
    if (this.#hasEnded) return this.#refuse(this.#at, "kubectl drops what follows `...` until the next `---`");
    if (column === 0 && char === "%") return this.#refuse(this.#at, "kubectl reads no directive, such as %YAML");
    while (!this.#inBrackets && this.#indent > column) this.#indents.pop();

    if ("[]{},".includes(char)) return this.#bracket(char);
    if (this.#peek(INDICATOR) || (this.#inBrackets && "?:".includes(char))) return this.#indicator(char);
    if (this.#mayBeKey) this.#key = this.#at;
    this.#mayBeKey = false;
    if (char === "&" || char === "*") return this.#anchor();
    if (char === "!" && this.#peek(TAG)) return this.#take(this.#peek(TAG));
    if ("!%@`".includes(char)) return this.#needsQuotes(char);
    if (char === "'" || char === '"') return this.#quoted(char === "'" ? SINGLE_QUOTED : DOUBLE_QUOTED);
    return "|>".includes(char) ? this.#block() : this.#plain();
  }

  #space(): void {
    const space = this.#peek(SPACE);
    if (!this.#inBrackets) {
      const from = this.#mayBeKey ? 0 : space.indexOf("\n");
      if (from !== -1 && space.includes("\t", from)) this.#refuse(this.#at + space.indexOf("\t", from), TAB);
      this.#mayBeKey = from !== -1;
    }
    this.#take(space);
  }

  #comment(): void {
    const comment = this.#peek(REST_OF_LINE);
    this.comments.push([this.#at, this.#at + comment.length]);
    this.#take(comment, /[\x85\u2028\u2029](?! *$)/);
  }

  #bracket(char: string): void {
    if ("[{".includes(char) && this.#mayBeKey && this.#open.at(-1) === "{") this.#refuse(this.#at, NO_KEY);
    if ("[{".includes(char)) this.#open.push(char);
    else if (char !== ",") this.#open.pop();
    this.#mayBeKey = "[{,".includes(char);
    this.#key = undefined;
    this.#at++;
  }

  #indicator(char: string): void {
    const key = char === ":" ? this.#key : undefined;
    if (this.#peek(NO_TEXT_KEY)) this.#refuse(this.#at, NO_KEY);
    const isOnLine = key !== undefined && key >= this.#lineStart;
    if (isOnLine && this.#at - key > LONGEST_KEY)
      this.#refuse(key, `kubectl reads a key of more than ${LONGEST_KEY} characters only after \`? \``);
    if (!this.#inBrackets) {
      if (!isOnLine && !this.#mayBeKey) this.#needsQuotes(char);
      const column = (isOnLine ? key : this.#at) - this.#lineStart;
      if (column > this.#indent) this.#indents.push(column);
    } else if (char === ":" ? !isOnLine && this.#text[key ?? this.#at] !== "?" : !this.#peek(INDICATOR))
      this.#needsQuotes(char);
    this.#mayBeKey = !this.#inBrackets && !isOnLine;
    this.#key = this.#inBrackets && char === "?" ? this.#at : undefined;
    this.#at++;
  }

  #needsQuotes(char: string): void {
    this.#refuse(this.#at, `kubectl cannot read "${char}" here unless the text is in quotes`);
  }

  #anchor(): void {
    const word = this.#peek(WORD);
    if (!/^.[\w-]+$/.test(word))
      this.#refuse(this.#at, "kubectl takes only letters, digits, `-` and `_` in the name of an anchor or an alias");
    this.#take(word);
  }

  #quoted(stops: RegExp): void {
    stops.lastIndex = this.#at + 1;
    let stop = stops.exec(this.#text);
    for (; stop && stop[0].length > 1; stop = stops.exec(this.#text))
      if (stop[1]) this.#refuse(stop.index, "kubectl does not know this escape. Write the character itself");
      else if (stop[0] === "\\'") this.respelled.push([stop.index, stops.lastIndex, "'"]);
    this.#take(this.#text.slice(this.#at, stops.lastIndex), /\x85/);
  }

  #plain(): void {
    const start = this.#at;
    const ends = this.#inBrackets ? PLAIN_END_IN_BRACKETS : PLAIN_END;
    do {
      ends.lastIndex = this.#at;
      this.#take(this.#text.slice(this.#at, ends.exec(this.#text)?.index));
    } while (this.#text[this.#at] === "\n" && this.#continues());
    if (!this.#inBrackets) return;
    if (this.#text[this.#at] === "?") this.#needsQuotes("?");
    const text = this.#text.slice(start, this.#at);
    if (text !== "-" && !text.endsWith(":")) return;
    if (text.includes("\n")) this.#needsQuotes(":");
    this.respelled.push([start, this.#at, JSON.stringify(text)]);
  }

  /** Moves to the next line that is not blank, and says whether text without quotes goes on there. */
  #continues(): boolean {
    const space = this.#peek(SPACE);
    for (const { 0: upToTab, index = 0 } of space.matchAll(/\n *\t/g))
      if (upToTab.length - 2 <= this.#indent) this.#refuse(this.#at + index + upToTab.length - 1, TAB);
    this.#take(space);
    const column = this.#at - this.#lineStart;
    const isInside = this.#inBrackets || column > this.#indent;
    const goesOn = isInside && this.#text[this.#at] !== "#" && !(column === 0 && this.#peek(MARKER));
    this.#mayBeKey = !goesOn;
    return goesOn;
  }

  #block(): void {
    const header = this.#peek(BLOCK_HEADER);
    this.#take(header);
    if (this.#text[this.#at] === "#") this.#comment();
    const given = /\d/.exec(header)?.[0];
    let indent = given === undefined ? undefined : Math.max(this.#indent, 0) + Number(given);
    while (this.#text[this.#at] === "\n") {
      const spaces = this.#peek(INDENT, this.#at + 1).length;
      const rest = this.#peek(REST_OF_LINE, this.#at + 1 + spaces);
      if (rest.startsWith("\t") && spaces < (indent ?? Infinity)) return this.#refuse(this.#at + 1 + spaces, TAB);
      if (rest !== "" && spaces < (indent ??= Math.max(spaces, this.#indent + 1, 1))) return;
      // Go's own writer indents what follows a line separator, and so reads it back.
      const breaks = rest.search(OTHER_BREAK) === -1 ? OTHER_BREAK : RegExp(`\x85|[\u2028\u2029](?! {${indent}}|$)`);
      this.#take(`\n${" ".repeat(spaces)}${rest}`, breaks);
    }
  }
}
