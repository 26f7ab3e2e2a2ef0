import { parseCidr, parseIp } from "../../formats/network.js";
import { chargeScan } from "../cost.js";
import { asInstance, asString, Boxed, fail, type Value } from "../value.js";

class Ip extends Boxed {
  readonly type = "net.IP";
  readonly bytes: readonly number[];

  constructor(bytes: readonly number[]) {
    super();
    this.bytes = bytes;
  }

  /** Whether it starts as the network of its own family does. */
  isIn(v4: RegExp, v6: RegExp): boolean {
    return this.bytes.length === 4
      ? v4.test(this.text())
      : v6.test(
          this.#groups()
            .map((group) => group.padStart(4, "0"))
            .join(""),
        );
  }

  masked(prefixLength: number): Ip {
    const kept = (index: number): number => Math.min(Math.max(prefixLength - 8 * index, 0), 8);
    return new Ip(this.bytes.map((byte, index) => byte & (0xff00 >> kept(index))));
  }

  equals(other: Value): boolean {
    return other instanceof Ip && other.bytes.join() === this.bytes.join();
  }

  /** For IPv6, the first of the longest runs of zeros becomes `::`. */
  override text(): string {
    if (this.bytes.length === 4) return this.bytes.join(".");
    const full = this.#groups().join(":");
    const [longest] = (full.match(/\b0(:0)+\b/g) ?? []).sort((a, b) => b.length - a.length);
    return longest ? full.replace(new RegExp(`(^|:)${longest}(:|$)`), "::") : full;
  }

  #groups(): string[] {
    return this.bytes.flatMap((byte, at) => (at % 2 ? [] : [(byte * 256 + (this.bytes[at + 1] ?? 0)).toString(16)]));
  }
}

class Cidr extends Boxed {
  readonly type = "net.CIDR";
  readonly ip: Ip;
  readonly prefixLength: number;

  constructor(ip: Ip, prefixLength: number) {
    super();
    this.ip = ip;
    this.prefixLength = prefixLength;
  }

  contains(ip: Ip): boolean {
    return ip.masked(this.prefixLength).equals(this.ip.masked(this.prefixLength));
  }

  equals(other: Value): boolean {
    return other instanceof Cidr && other.prefixLength === this.prefixLength && other.ip.equals(this.ip);
  }

  override text(): string {
    return `${this.ip.text()}/${this.prefixLength}`;
  }
}

/** Kubernetes refuses an IPv4 address that is mapped into IPv6. */
function toIp(bytes: readonly number[] | undefined): Ip | undefined {
  return bytes && !bytes.join().startsWith("0,0,0,0,0,0,0,0,0,0,255,255,") ? new Ip(bytes) : undefined;
}

function readIp(text: Value): Ip | undefined {
  chargeScan(asString(text).length);
  return toIp(parseIp(asString(text), true));
}

function readCidr(text: Value): Cidr | undefined {
  chargeScan(asString(text).length);
  const parsed = parseCidr(asString(text), true);
  const address = toIp(parsed?.bytes);
  return parsed && address && new Cidr(address, parsed.prefixLength);
}

function needIp(value: Value): Ip {
  if (value instanceof Ip) return value;
  return (
    readIp(value) ?? fail(`IP Address ${JSON.stringify(asString(value))} parse error during conversion from string`)
  );
}

function needCidr(value: Value): Cidr {
  if (value instanceof Cidr) return value;
  return (
    readCidr(value) ??
    fail(`network address ${JSON.stringify(asString(value))} parse error during conversion from string`)
  );
}

export const isIP = (text: Value): boolean => readIp(text) !== undefined;
export const ip = (text: Value): Value => needIp(text);
export const isCanonical = (text: Value): boolean => needIp(text).text() === text;
export const family = (value: Value): bigint => (asInstance(value, Ip).bytes.length === 4 ? 4n : 6n);
export const isUnspecified = (value: Value): boolean => asInstance(value, Ip).bytes.every((byte) => byte === 0);
export const isLoopback = (value: Value): boolean => asInstance(value, Ip).isIn(/^127\./, /^0+1$/);
export const isLinkLocalMulticast = (value: Value): boolean => asInstance(value, Ip).isIn(/^224\.0\.0\./, /^ff.2/);
export const isLinkLocalUnicast = (value: Value): boolean => asInstance(value, Ip).isIn(/^169\.254\./, /^fe[89ab]/);

export function isGlobalUnicast(value: Value): boolean {
  const isForMany = asInstance(value, Ip).isIn(/^(22[4-9]\.|23\d\.|255\.255\.255\.255)/, /^ff/);
  return !(isForMany || isUnspecified(value) || isLoopback(value) || isLinkLocalUnicast(value));
}

export const isCIDR = (text: Value): boolean => readCidr(text) !== undefined;
export const cidr = (text: Value): Value => needCidr(text);
export const ipOf = (network: Value): Value => asInstance(network, Cidr).ip;
export const prefixLength = (network: Value): bigint => BigInt(asInstance(network, Cidr).prefixLength);
export const containsIP = (network: Value, address: Value): boolean =>
  asInstance(network, Cidr).contains(needIp(address));

export function containsCIDR(network: Value, other: Value): boolean {
  const [outer, inner] = [asInstance(network, Cidr), needCidr(other)];
  return outer.prefixLength <= inner.prefixLength && outer.contains(inner.ip);
}

export function masked(value: Value): Value {
  const network = asInstance(value, Cidr);
  return new Cidr(network.ip.masked(network.prefixLength), network.prefixLength);
}
