import type { OpenAPIV3, OpenAPIV3_1 } from "openapi-types";
import type { Cursor } from "../cursor.js";

type Keyword =
  | keyof OpenAPIV3.ArraySchemaObject
  | keyof OpenAPIV3.ReferenceObject
  | keyof OpenAPIV3_1.BaseSchemaObject
  | `x-kubernetes-${string}`;

/** A schema object of OpenAPI 2 or 3. A CRD's `openAPIV3Schema` is one too. */
export type Schema = Cursor<Keyword>;
