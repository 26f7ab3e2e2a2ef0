import picocolors from "picocolors";

export type Colours = ReturnType<typeof picocolors.createColors>;

export function isInteractive(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && process.env.TERM !== "dumb";
}

export function paint(stream: NodeJS.WriteStream): Colours {
  return picocolors.createColors(isInteractive(stream) && !process.env.NO_COLOR);
}

function escaped(char: string): string {
  const code = char.charCodeAt(0);
  return code > 0xff ? `\\u${code.toString(16)}` : `\\x${code.toString(16).padStart(2, "0")}`;
}

/** Messages quote inputs, whose text must not steer the terminal, reorder a line, or give a workflow a command. */
export function printable(text: string): string {
  return text.replace(/[^\t\n -~\xa0-\u2027\u202f-\u2065\u206a-\uffff]|(?<=##)\[|:(?=:)(?<=\n[^\S\n]*:)/g, escaped);
}

export function oneLine(text: string): string {
  return printable(text).replaceAll("\n", "\\n");
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
