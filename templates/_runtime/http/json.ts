/** An integer that may be beyond 2^53 has this many digits in a row. */
export const MAY_BE_LARGE = /\d{16}/;

let hasWarned = false;

/** The number for a JSON number's text. The first time that this changes an integer, it says so. */
export function rounded(text: string, endpoint: string): number {
  if (!hasWarned && /^-?\d{16,}$/.test(text) && String(Number(text)) !== text) {
    hasWarned = true;
    console.warn(`${endpoint}: a large integer was rounded. It needs format: int64 and --int64 bigint.`);
  }
  return Number(text);
}

export function parseJson(text: string, endpoint: string): unknown {
  const value: unknown = JSON.parse(text);
  if (!hasWarned && MAY_BE_LARGE.test(text)) {
    for (const [token] of text.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"|[\d.e+-]+/gi)) rounded(token, endpoint);
  }
  return value;
}
