import type { Transport } from "./call.js";

// Not a private field. A Proxy, as Vue makes, cannot reach one, and a test's fake could not have the class's type.
const CLIENT = Symbol("client");

export function holdClient(api: object, client: Transport): void {
  Object.defineProperty(api, CLIENT, { value: client, configurable: true });
}

export function clientOf(api: object): Transport {
  return Reflect.get(api, CLIENT);
}
