import { isApiError } from "./errors.js";
import type { Kind, Name, Resource } from "./lookup.js";
import type { ListOptions } from "./options.js";
import type { Snapshot } from "./replies.js";
import type { SendOptions, WireApi } from "./wire.js";

interface Page<T> {
  readonly items?: T[] | null;
  readonly metadata?: { readonly resourceVersion?: string; readonly continue?: string };
}

export function targetOf({ apiVersion, kind }: Kind<unknown>, { name = "", namespace = "" }: Partial<Name>): Resource {
  return { apiVersion, kind, metadata: { name, namespace } };
}

/** Whether the server is behind a version that it once gave, as after a restore of etcd. A watch from there is silent. */
export async function isBehind(
  api: WireApi,
  kind: Kind<unknown>,
  resourceVersion: string,
  options: ListOptions & SendOptions,
): Promise<boolean> {
  const { namespace, fieldSelector } = options;
  // A role may allow only one name, so this selector stays. The other would only make the server search.
  const call = { action: "list", target: targetOf(kind, { namespace }), query: { fieldSelector, limit: 1 } } as const;
  const current = (await api.send<Page<unknown>>(call, options)).metadata?.resourceVersion ?? "";
  // An extension server's versions need not be numbers.
  return [current, resourceVersion].every((text) => /^\d+$/.test(text)) && BigInt(current) < BigInt(resourceVersion);
}

export async function listAll<T>(
  api: WireApi,
  kind: Kind<unknown>,
  options: ListOptions & SendOptions,
): Promise<Snapshot<T>> {
  const { namespace, labelSelector, fieldSelector, pageSize: limit = 500 } = options;
  const target = targetOf(kind, { namespace });
  const items: T[] = [];
  let page: Page<T> | undefined;
  try {
    do {
      const query = { labelSelector, fieldSelector, limit, continue: page?.metadata?.continue };
      page = await api.send<Page<T>>({ action: "list", target, query }, options);
      // A proxy's own JSON must not pass for an empty list, of which a watch would report every object as deleted.
      if (page?.items === undefined) throw new Error(`The reply to a list of ${kind.kind} is not a list.`);
      // The items of a built-in list come without these.
      for (const item of page.items ?? []) items.push({ apiVersion: kind.apiVersion, kind: kind.kind, ...item });
    } while (page.metadata?.continue);
  } catch (error) {
    // The server no longer has the moment of the first page. One page of everything cannot expire.
    if (page && limit && isApiError(error) && error.code === 410)
      return listAll(api, kind, { ...options, pageSize: 0 });
    throw error;
  }
  return { items, resourceVersion: page.metadata?.resourceVersion ?? "" };
}
