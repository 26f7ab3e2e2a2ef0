export interface TypeMeta {
  readonly apiVersion: string;
  readonly kind: string;
}

/** A kind as a constructor takes it, or as it stands inside another kind. */
export type OptionalTypeMeta<T extends TypeMeta> = {
  [Key in keyof T as Exclude<Key, keyof TypeMeta>]: T[Key];
} & { apiVersion?: T["apiVersion"]; kind?: T["kind"] };

export function typeMetaOf({ apiVersion, kind }: TypeMeta): TypeMeta {
  return { apiVersion, kind };
}

export function hasTypeMeta(value: unknown, { apiVersion, kind }: TypeMeta): boolean {
  if (typeof value !== "object" || value === null) return false;
  return "apiVersion" in value && value.apiVersion === apiVersion && "kind" in value && value.kind === kind;
}
