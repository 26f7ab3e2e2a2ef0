import { parseGoDuration } from "../../formats/duration.js";
import { parseTime } from "../../formats/time.js";
import { charge, chargeCopy } from "../cost.js";
import { Duration, NANOS_PER_SECOND, offsetOf, Timestamp } from "../time-values.js";
import { asInstance, asString, fail, type Value } from "../value.js";

const MILLIS_PER_DAY = 86_400_000;

export function duration(value: Value): Duration {
  if (value instanceof Duration) return value;
  const text = asString(value);
  chargeCopy(text.length);
  return new Duration(
    parseGoDuration(text) ?? fail("type conversion error from 'string' to 'google.protobuf.Duration'"),
  );
}

export function timestamp(value: Value): Timestamp {
  if (value instanceof Timestamp) return value;
  if (typeof value === "bigint") return Timestamp.checked(value * NANOS_PER_SECOND);
  const text = asString(value);
  chargeCopy(text.length);
  const nanos = parseTime(text) ?? fail("type conversion error from 'string' to 'google.protobuf.Timestamp'");
  return Timestamp.checked(nanos, offsetOf(text));
}

/** The seconds that a zone, such as `-05:00` or `Europe/Paris`, is east of UTC at an instant. */
function zoneOffset(zone: string, instant: Date): number {
  if (zone === "" || zone === "UTC") return 0;
  if (/^[+-]?\d\d?:\d\d$/.test(zone)) return offsetOf(zone) * 60;
  // Looking a zone up is slow enough to need a price of its own.
  charge(20);
  try {
    const text = instant.toLocaleString("en-US", { timeZone: zone, timeZoneName: "longOffset" });
    const [, sign, hours = 0, minutes = 0, seconds = 0] = /GMT([+−-])(\d+):(\d+)(?::(\d+))?/.exec(text) ?? [];
    return (sign === "+" ? 1 : -1) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds));
  } catch {
    return fail(`unknown time zone ${zone}`);
  }
}

/** Reads a field of the zone's wall clock, which `read` gets as a date in UTC. */
function clock(time: Value, zone: Value | undefined, read: (date: Date) => number): bigint {
  const { seconds, fraction } = asInstance(time, Timestamp);
  const instant = new Date(Number(seconds) * 1000 + Number(fraction / 1_000_000n));
  return BigInt(read(new Date(instant.getTime() + zoneOffset(asString(zone ?? ""), instant) * 1000)));
}

export const getFullYear = (time: Value, zone?: Value): bigint => clock(time, zone, (date) => date.getUTCFullYear());
export const getMonth = (time: Value, zone?: Value): bigint => clock(time, zone, (date) => date.getUTCMonth());
export const getDate = (time: Value, zone?: Value): bigint => clock(time, zone, (date) => date.getUTCDate());
export const getDayOfMonth = (time: Value, zone?: Value): bigint => getDate(time, zone) - 1n;
export const getDayOfWeek = (time: Value, zone?: Value): bigint => clock(time, zone, (date) => date.getUTCDay());

export function getDayOfYear(time: Value, zone?: Value): bigint {
  return clock(time, zone, (date) => (date.getTime() - new Date(date).setUTCMonth(0, 1)) / MILLIS_PER_DAY);
}

/** A duration gives its whole length in the unit. */
function count(time: Value, zone: Value | undefined, unit: bigint, read: (date: Date) => number): bigint {
  return time instanceof Duration ? time.nanos / unit : clock(time, zone, read);
}

export const getHours = (time: Value, zone?: Value): bigint =>
  count(time, zone, 3600n * NANOS_PER_SECOND, (date) => date.getUTCHours());
export const getMinutes = (time: Value, zone?: Value): bigint =>
  count(time, zone, 60n * NANOS_PER_SECOND, (date) => date.getUTCMinutes());
export const getSeconds = (time: Value, zone?: Value): bigint =>
  count(time, zone, NANOS_PER_SECOND, (date) => date.getUTCSeconds());
export const getMilliseconds = (time: Value, zone?: Value): bigint =>
  count(time, zone, 1_000_000n, (date) => date.getUTCMilliseconds());
