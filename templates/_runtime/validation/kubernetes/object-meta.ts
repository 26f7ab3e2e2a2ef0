import { isTime } from "./formats/time.js";
import type { Schema, Shape } from "./schema.js";

/** The Go struct that a custom resource's `metadata` is read into. Each default is what Go makes of a null. */
export const objectMeta: Schema = () => {
  const time: Shape = { type: "string", format: ["date-time", isTime] };
  const text: Shape = { type: "string", default: "" };
  const ownerReference: Shape = {
    type: "object",
    default: {},
    properties: {
      apiVersion: text,
      blockOwnerDeletion: "boolean",
      controller: "boolean",
      kind: text,
      name: text,
      uid: text,
    },
  };
  const managedFieldsEntry: Shape = {
    type: "object",
    properties: {
      apiVersion: "string",
      fieldsType: "string",
      fieldsV1: { preservesUnknown: true },
      manager: "string",
      operation: "string",
      subresource: "string",
      time,
    },
  };
  return {
    dialect: "built-in",
    type: "object",
    properties: {
      annotations: { type: "object", additionalProperties: text },
      creationTimestamp: time,
      deletionGracePeriodSeconds: "integer",
      deletionTimestamp: time,
      finalizers: { type: "array", items: text },
      generateName: "string",
      generation: "integer",
      labels: { type: "object", additionalProperties: text },
      managedFields: { type: "array", items: managedFieldsEntry },
      name: "string",
      namespace: "string",
      ownerReferences: { type: "array", items: ownerReference },
      resourceVersion: "string",
      selfLink: "string",
      uid: "string",
    },
  };
};
