import type { Graph } from "../../graph/graph.js";
import type { ReadOnlyFields } from "../../graph/http.js";
import { ANY } from "../../graph/members.js";
import type { DeclId, Field, Type } from "../../graph/type.js";
import { childrenOf } from "../../graph/walk.js";
import { groupBy } from "../../support/collections.js";

/** All that may stand at one place of a value. A list stands for its items. */
interface Members {
  readonly fields: readonly Field[];
  /** The types of undeclared keys. */
  readonly others: readonly Type[];
}

/**
 * Says where bodies hold `readOnly` fields. A type can omit those, but cannot keep them out of an object that came in a
 * reply and is sent back.
 */
export class ReadOnlyTable {
  readonly entries: ReadOnlyFields[] = [];
  readonly #decls: Graph["decls"];
  readonly #holdsReadOnly: (type: Type) => boolean;
  readonly #numbers = new Map<Type | DeclId, number>();
  readonly #places = new Map<string, number>();

  constructor(decls: Graph["decls"], holdsReadOnly: (type: Type) => boolean) {
    this.#decls = decls;
    this.#holdsReadOnly = holdsReadOnly;
  }

  /** The entry for a value that has any of these types, unless it has nothing to omit. */
  placeOf(types: readonly Type[]): number | undefined {
    if (!types.some(this.#holdsReadOnly)) return undefined;
    const key = [...new Set(types.map((type) => this.#numberOf(type)))].sort((a, b) => a - b).join();
    const known = this.#places.get(key);
    if (known !== undefined) return known;
    const place = this.entries.push({}) - 1;
    this.#places.set(key, place);

    const members = this.#membersOf({ kind: "union", of: types }, new Map());
    const byName = [...groupBy(members.fields, ({ name }) => name)];
    const omit = byName.filter(([, same]) => same.every(isReadOnly)).map(([name]) => name);
    const others = this.placeOf(members.others);
    const fields = byName
      .filter(([name]) => !omit.includes(name))
      .map(([name, same]) => [name, this.placeOf(same.map(({ type }) => type)) ?? null] as const)
      .filter(([, inner]) => inner !== null || others !== undefined);
    this.entries[place] = {
      ...(omit.length > 0 && { omit }),
      ...(fields.length > 0 && { fields: Object.fromEntries(fields) }),
      ...(others !== undefined && { others }),
    };
    return place;
  }

  #numberOf(type: Type): number {
    const identity = type.kind === "ref" ? type.to : type;
    const number = this.#numbers.get(identity) ?? this.#numbers.size;
    this.#numbers.set(identity, number);
    return number;
  }

  /** `met` has each declaration that this walk has come to, so that none is entered twice. */
  #membersOf(type: Type, met: Map<DeclId, Members>): Members {
    if (type.kind === "object") {
      const others = childrenOf({ ...type, fields: [] });
      return { fields: type.fields, others: type.preservesUnknown ? [...others, ANY] : others };
    }
    if (type.kind === "ref") {
      const known = met.get(type.to);
      if (known) return known;
      met.set(type.to, { fields: [], others: [] });
      const members = this.#membersOf(this.#decls.get(type.to)?.type ?? ANY, met);
      met.set(type.to, members);
      return members;
    }
    const parts = childrenOf(type).map((child) => this.#membersOf(child, met));
    const keyOf = (field: Field): string => `${this.#numberOf(field.type)} ${isReadOnly(field)} ${field.name}`;
    const fields = [...new Map(parts.flatMap((part) => part.fields).map((field) => [keyOf(field), field])).values()];
    const others = [...new Set(parts.flatMap((part) => part.others))];
    // One member of an intersection speaks for all. In a union, a key is kept if any member could mean it.
    const isOmitted = (field: Field): boolean =>
      type.kind === "intersection"
        ? parts.some((part) => omits(part, field.name))
        : isReadOnly(field) && parts.every((part) => part.others.length === 0 || omits(part, field.name));
    return { fields: fields.map((field) => marked(field, isOmitted(field))), others };
  }
}

function isReadOnly({ access }: Field): boolean {
  return access === "readOnly";
}

function omits({ fields }: Members, name: string): boolean {
  const same = fields.filter((field) => field.name === name);
  return same.length > 0 && same.every(isReadOnly);
}

function marked(field: Field, isOmitted: boolean): Field {
  return isReadOnly(field) === isOmitted ? field : { ...field, access: isOmitted ? "readOnly" : undefined };
}
