import { JujuError } from "./errors.js";
import { call, type Facade } from "./facade.js";
import { pollUntil, type PollOptions } from "./poll.js";
import { oneResult } from "./results.js";

/** What is read here of an `ActionResult`. */
interface Task {
  readonly action?: { readonly tag: string; readonly name?: string };
  readonly status?: string;
  readonly message?: string;
}

const UNFINISHED = ["pending", "running", "aborting"];

/**
 * Waits for an item of `enqueueOperation` or `run` to complete. If it ends in another way, the `JujuError` has its
 * status, such as `failed`, as `code`, and the whole result as `info`. The signal does not cancel the action.
 */
export async function waitForAction<Result extends Task>(
  facade: Facade & { actions(params: never): Promise<unknown> },
  enqueued: Result,
  options: PollOptions = {},
): Promise<Result> {
  const { action } = oneResult([enqueued]);
  if (!action) throw new JujuError("Cannot wait for a result that has no action", "");
  const params = { entities: [{ tag: action.tag }] };
  const ask = async (): Promise<Result> =>
    oneResult((await call<{ results?: Result[] }>(facade, "Actions", { params })).results);
  const result = await pollUntil(ask, ({ status = "" }) => !UNFINISHED.includes(status), options);
  const { status = "", message }: Task = result;
  if (status === "completed") return result;
  const outcome = `The action ${action.name || action.tag} ended as ${JSON.stringify(status)}`;
  throw new JujuError(message ? `${outcome}: ${message}` : outcome, status, Object.fromEntries(Object.entries(result)));
}
