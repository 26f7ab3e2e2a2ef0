import { asInstance, Boxed, checkedInt, fail, order, type Value } from "./value.js";

export const NANOS_PER_SECOND = 1_000_000_000n;

export class Duration extends Boxed {
  readonly type = "google.protobuf.Duration";
  readonly nanos: bigint;

  constructor(nanos: bigint) {
    super();
    this.nanos = checkedInt(nanos);
  }

  equals(other: Value): boolean {
    return other instanceof Duration && other.nanos === this.nanos;
  }

  override compare(other: Value): number {
    return order(this.nanos, asInstance(other, Duration).nanos);
  }

  override text(): string {
    const seconds = Number(this.nanos / NANOS_PER_SECOND) + Number(this.nanos % NANOS_PER_SECOND) / 1e9;
    return `${Math.abs(seconds) < 1e-6 ? seconds.toFixed(9).replace(/\.?0+$/, "") : seconds}s`;
  }
}

export class Timestamp extends Boxed {
  readonly type = "google.protobuf.Timestamp";
  /** Since 1970. */
  readonly nanos: bigint;
  /** The minutes east of UTC that it was written with. Only its text shows them. */
  readonly offset: number;

  constructor(nanos: bigint, offset: number = 0) {
    super();
    this.nanos = nanos;
    this.offset = offset;
  }

  /** Fails outside the years 1 to 9999. */
  static checked(nanos: bigint, offset?: number): Timestamp {
    const time = new Timestamp(nanos, offset);
    return time.seconds >= -62_135_596_800n && time.seconds <= 253_402_300_799n ? time : fail("timestamp overflow");
  }

  /** The nanoseconds past the second. */
  get fraction(): bigint {
    return ((this.nanos % NANOS_PER_SECOND) + NANOS_PER_SECOND) % NANOS_PER_SECOND;
  }

  get seconds(): bigint {
    return (this.nanos - this.fraction) / NANOS_PER_SECOND;
  }

  equals(other: Value): boolean {
    return other instanceof Timestamp && other.nanos === this.nanos;
  }

  override compare(other: Value): number {
    return order(this.nanos, asInstance(other, Timestamp).nanos);
  }

  override text(): string {
    const clock = (seconds: number): string => new Date(seconds * 1000).toISOString();
    const fraction = `.${String(this.fraction).padStart(9, "0")}`.replace(/\.?0+$/, "");
    const zone = this.offset ? (this.offset < 0 ? "-" : "+") + clock(Math.abs(this.offset) * 60).slice(11, 16) : "Z";
    return clock(Number(this.seconds) + this.offset * 60).slice(0, 19) + fraction + zone;
  }
}

/** The minutes east of UTC that a time, or a zone such as `-05:30`, ends in. */
export function offsetOf(text: string): number {
  const [, sign, hours = 0, minutes = 0] = /([+-]?)(\d\d?):(\d\d)$/.exec(text.slice(-6)) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}
