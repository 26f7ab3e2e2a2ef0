import { Model } from "@kubernetes-models/base";

/** What `Model` extends, so that generated classes go wherever those of kubernetes-models do. */
export abstract class ModelBase<T> extends Model<T> {
  abstract override toJSON(): unknown;
  abstract override validate(): void;
}
