const GO_UNITS: Readonly<Record<string, bigint>> = {
  ns: 1n,
  us: 1000n,
  µs: 1000n,
  μs: 1000n,
  ms: 1_000_000n,
  s: 1_000_000_000n,
  m: 60_000_000_000n,
  h: 3_600_000_000_000n,
};

const WORD_UNITS: readonly (readonly [RegExp, bigint])[] = [
  [/^(ns$|nano)/, 1n],
  [/^([uµ]s$|micro)/, 1000n],
  [/^(ms$|milli)/, 1_000_000n],
  [/^(s$|sec)/, 1_000_000_000n],
  [/^(m$|min)/, 60_000_000_000n],
  [/^(hr?$|hour)/, 3_600_000_000_000n],
  [/^(d$|day)/, 86_400_000_000_000n],
  [/^(wk?$|week)/, 604_800_000_000_000n],
];

/** Digits as a number, if that fits an int64. */
function parseDigits(digits: string): bigint | undefined {
  const value = Number(digits) < 1e19 ? BigInt(digits) : undefined;
  return value !== undefined && value <= 2n ** 63n ? value : undefined;
}

/** The nanoseconds of a duration in Go's syntax, such as `1h30m` or `-1.5s`. */
export function parseGoDuration(text: string): bigint | undefined {
  const terms = text.replace(/^[+-]/, "");
  if (terms === "0") return 0n;
  let total = 0n;
  let read = 0;
  for (const [term, whole = "", fraction = "", name = ""] of terms.matchAll(/(\d*)(?:\.(\d*))?([nuµμm]?s|m|h)/gy)) {
    const [amount, unit] = [parseDigits(whole), GO_UNITS[name]];
    if (amount === undefined || unit === undefined || !(whole || fraction)) return undefined;
    const decimals = fraction.slice(0, 18);
    total += amount * unit + (BigInt(decimals) * unit) / 10n ** BigInt(decimals.length);
    read += term.length;
  }
  if (text.startsWith("-")) total = -total;
  return read > 0 && read === terms.length && total === BigInt.asIntN(64, total) ? total : undefined;
}

/** The nanoseconds of a CRD's `duration`: Go's syntax, or any text with amounts such as `3 days` in it. */
export function parseDuration(text: string): bigint | undefined {
  let total = parseGoDuration(text);
  if (total !== undefined) return total;
  for (const [, digits = "", word = ""] of text.matchAll(/(\d+)[\t\n\f\r ]*([A-Za-zµ]*)/g)) {
    if (!word) continue;
    const amount = parseDigits(digits);
    if (amount === undefined) return undefined;
    const unit = WORD_UNITS.find(([spelling]) => spelling.test(word.toLowerCase()))?.[1];
    if (unit) total = BigInt.asIntN(64, (total ?? 0n) + amount * unit);
  }
  return total;
}

export function isDuration(text: string): boolean {
  return parseDuration(text) !== undefined;
}
