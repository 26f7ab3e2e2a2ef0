import { PatchStrategy } from "@kubernetes/client-node";
import { plainCopy } from "../model-data.js";
import { UnsentError } from "./errors.js";
import type { Resource, Subresource } from "./lookup.js";
import type { ApplyOptions, PatchOptions } from "./options.js";
import { changedFields, mistakeIn, holds, ignoredBesideStatus, isJsonPatch } from "./patches.js";
import type { Call, WireApi } from "./wire.js";

type WriteOptions = PatchOptions & Pick<ApplyOptions, "force">;

export interface Writer {
  readonly api: WireApi;
  readonly subresource?: Subresource;
}

export async function writeObject<T>(
  { api, subresource }: Writer,
  verb: "create" | "replace" | "apply",
  object: object,
  options: WriteOptions,
): Promise<T> {
  const body = plainCopy<Resource>(object);
  const how: Omit<Call, "target"> =
    verb === "apply"
      ? { action: "patch", contentType: PatchStrategy.ServerSideApply, query: { force: options.force } }
      : { action: verb };
  return write(api, { ...how, target: body, subresource, body }, options);
}

export async function writePatch<T>(
  { api, subresource }: Writer,
  target: Resource,
  patch: object,
  options: PatchOptions,
): Promise<T> {
  const { body } = plainCopy<{ body: object }>({ body: patch });
  const mistake = isJsonPatch(body) && mistakeIn(body, subresource === "status");
  if (mistake) throw new UnsentError(mistake);
  const fields = changedFields(body);
  const stray = subresource === "status" && fields.find((field) => field !== "status" && field !== "metadata");
  if (stray) throw new UnsentError(`The server ignores ${stray} in a patch of status. Use patch for it.`);
  const touchesStatus =
    !subresource && fields.includes("status") && (await api.discovery.has(target, "status", options.signal));
  if (touchesStatus && fields.every((field) => field === "status")) throw new UnsentError(ignoredStatus(target));

  const merge = options.strategy === "strategic" ? PatchStrategy.StrategicMergePatch : PatchStrategy.MergePatch;
  const contentType = isJsonPatch(body) ? PatchStrategy.JsonPatch : merge;
  const reply = await write<T>(api, { action: "patch", target, subresource, body, contentType }, options);
  if (touchesStatus && isJsonPatch(body)) options.onWarning?.(ignoredStatus(target));
  return reply;
}

async function write<T>(api: WireApi, call: Call & { body: object }, options: WriteOptions): Promise<T> {
  const { action, target, subresource, body } = call;
  const { dryRun, fieldManager, onWarning } = options;
  // Strict, as kubectl is: the server refuses a field that it would otherwise drop.
  const query = { ...call.query, dryRun: dryRun && "All", fieldManager, fieldValidation: "Strict" };
  const reply = await api.send<T>({ ...call, query }, options);
  // An object that was read and is sent back has its status too, and nothing is lost if that is unchanged.
  const isLost =
    !subresource &&
    "status" in body &&
    !(holds(reply, { status: body.status }) && (action !== "replace" || holds(body.status, Object(reply).status)));
  if (isLost && (await api.discovery.has(target, "status", options.signal))) onWarning?.(ignoredStatus(target));
  const ignored = subresource === "status" && !isJsonPatch(body) ? ignoredBesideStatus(reply, body) : [];
  if (ignored.length > 0)
    onWarning?.(
      `The server ignores ${ignored.join(" and ")} in a write of a ${target.kind}'s status. Use patch or apply.`,
    );
  return reply;
}

function ignoredStatus({ kind }: Resource): string {
  return `The status of a ${kind} is a subresource, so the server ignores it here. Use patchStatus or applyStatus.`;
}
