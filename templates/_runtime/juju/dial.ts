import { abortable } from "./abort.js";
import { ConnectionError } from "./errors.js";
import type { Transport } from "./transport.js";

/** How long one open socket has to answer, in milliseconds, before the next is asked as well. */
const HEAD_START = 250;

export interface Answered<Answer> {
  readonly url: string;
  readonly transport: Transport;
  /** It has settled. A refusal is an answer too. */
  readonly answer: Promise<Answer>;
}

/**
 * Opens every address at once, and keeps the first that answers `ask`. The sockets take turns in the order that they
 * open, so that a healthy controller sees one login.
 */
export async function dial<Answer>(
  urls: readonly string[],
  open: (url: string) => Transport,
  ask: (transport: Transport) => Promise<Answer>,
  signal: AbortSignal | undefined,
): Promise<Answered<Answer>> {
  const transports = new Set<Transport>();
  let lastTurn: Promise<void> = Promise.resolve();

  async function attempt(url: string): Promise<Answered<Answer>> {
    const transport = open(url);
    transports.add(transport);
    await transport.ready;
    const turn = lastTurn;
    lastTurn = turn.then(() => headStart(transport));
    const answer = turn.then(() => ask(transport));
    await answer.catch((error: unknown) => {
      if (error instanceof ConnectionError) throw error;
    });
    return { url, transport, answer };
  }

  const race = (): Promise<Answered<Answer>> =>
    Promise.any(urls.map(attempt)).catch(({ errors }: AggregateError) => {
      throw errors.length === 1 ? errors[0] : new ConnectionError(describeFailures(urls, errors));
    });
  try {
    const first = await abortable(race, signal);
    transports.delete(first.transport);
    return first;
  } finally {
    for (const transport of transports) transport.abandon("was closed by the client");
  }
}

function headStart(transport: Transport): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, HEAD_START);
    void transport.closed.then(() => {
      clearTimeout(timer);
      resolve();
    });
  });
}

function describeFailures(urls: readonly string[], errors: readonly Error[]): string {
  if (urls.length === 0) return "Cannot connect to Juju: the list of addresses is empty";
  const lines = urls.map((url, index) => `${url.replace(/\/\/.*@/, "//***@")}: ${errors[index]?.message}`);
  return ["None of Juju's addresses answered:", ...lines].join("\n  ");
}
