/** What `Model` extends. The `modelBase` setting replaces this module. */
export abstract class ModelBase<_T> {
  abstract toJSON(): unknown;
  abstract validate(): void;
}
