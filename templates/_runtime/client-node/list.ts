import { isApiError } from "./errors.js";
import type { Kind, Name, Resource } from "./lookup.js";
import type { ListOptions } from "./options.js";
import type { Snapshot } from "./replies.js";
import type { WireApi } from "./wire.js";

interface Page<T> {
  readonly items: T[] | null;
  readonly metadata?: { readonly resourceVersion?: string; readonly continue?: string };
}

export function targetOf({ apiVersion, kind }: Kind<unknown>, { name = "", namespace = "" }: Partial<Name>): Resource {
  return { apiVersion, kind, metadata: { name, namespace } };
}

export async function listAll<T>(api: WireApi, kind: Kind<unknown>, options: ListOptions): Promise<Snapshot<T>> {
  const { namespace, labelSelector, fieldSelector, pageSize: limit = 500 } = options;
  const target = targetOf(kind, { namespace });
  const items: T[] = [];
  let page: Page<T> | undefined;
  try {
    do {
      const query = { labelSelector, fieldSelector, limit, continue: page?.metadata?.continue };
      page = await api.send<Page<T>>({ action: "list", target, query }, options);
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
