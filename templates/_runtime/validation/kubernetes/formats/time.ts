const RFC_3339 = /^(\d{4}-\d\d-\d\d)T(\d\d?):([0-5]\d):([0-5]\d)(?:[.,](\d+))?(?:Z|([+-])(\d\d):(\d\d))$/;

/** The milliseconds from 1970 to a real `YYYY-MM-DD`. */
export function parseDate(text: string): number | undefined {
  if (!/^\d{4}-\d\d-\d\d$/.test(text)) return undefined;
  const date = new Date(`${text}T00:00:00Z`);
  // Some engines roll 30 February over into March.
  return date.getUTCDate() === Number(text.slice(-2)) ? date.getTime() : undefined;
}

/** The nanoseconds from 1970 to a time in RFC 3339, as Go reads it. */
export function parseTime(text: string): bigint | undefined {
  const [, date = "", hour, minute, second, fraction = "", sign, zoneHour = 0, zoneMinute = 0] =
    RFC_3339.exec(text) ?? [];
  const day = parseDate(date);
  if (day === undefined || Number(hour) > 23 || Number(zoneHour) > 24 || Number(zoneMinute) > 60) return undefined;
  const offset = (sign === "-" ? -1 : 1) * (Number(zoneHour) * 60 + Number(zoneMinute));
  const seconds = day / 1000 + (Number(hour) * 60 + Number(minute) - offset) * 60 + Number(second);
  return BigInt(seconds) * 1_000_000_000n + BigInt(fraction.slice(0, 9).padEnd(9, "0"));
}

export function isDate(text: string): boolean {
  return parseDate(text) !== undefined;
}

/** A CRD's `date-time`, which the server checks more loosely than it parses. */
export function isDateTime(text: string): boolean {
  const [date = "", time = ""] = text.toLowerCase().split("t", 2);
  return isDate(date) && /^([01]\d|2[0-3]):[0-5]\d:[0-5]\d([^\n]\d+)?(z|[+-]\d\d:\d\d)$/u.test(time);
}

/** A built-in kind's Time. */
export function isTime(text: string): boolean {
  return parseTime(text) !== undefined;
}

/** A built-in kind's MicroTime. */
export function isMicroTime(text: string): boolean {
  return isTime(text) && /[.,]\d{6}\D/.test(text);
}
