import type { Type } from "../../../graph/type.js";
import type { Facade } from "../facade.js";
import { isStruct, mapTypes, mapValues } from "../rewrite.js";
import { isTime, refersTo, type Fix, type Shape } from "./fix.js";

/** Go writes a nil slice or map as null, unless it is a field with `omitempty`, which the schema shows as optional. */
export function admitNilCollections(facade: Facade): Facade {
  return mapTypes(facade, withNilMembers);
}

function withNilMembers(type: Type): Type {
  if (type.kind === "array") return { ...type, of: orNil(type.of) };
  if (type.kind !== "object") return type;
  return {
    ...type,
    fields: type.fields.map((field) => ({ ...field, type: (field.required ? orNil : withNilMembers)(field.type) })),
    rest: type.rest && orNil(type.rest),
  };
}

function orNil(type: Type): Type {
  const inner = withNilMembers(type);
  return type.kind === "array" || mapValues(type) ? { ...inner, nullable: true } : inner;
}

const isReference: Shape = (type, decls) => {
  const target = type.kind === "ref" ? decls.get(type.to) : undefined;
  return target !== undefined && isStruct(target.type);
};

/** With `omitempty`, a nil pointer is left out, so only a required one can be null. */
function pointer(fields: readonly string[], expects: Shape, owners?: Readonly<Record<string, string>>): Fix {
  const reason = "The schema does not mark pointers, and Go writes a nil one as null.";
  return { reason, fields, in: owners, expects, onlyRequired: true, nullable: true };
}

export const POINTERS: readonly Fix[] = [
  pointer(["since"], isTime, {
    DetailedStatus: "status",
    EntityStatus: "status",
    GoalStateStatus: "status",
    StatusResult: "status",
  }),
  pointer(["controller-timestamp"], isTime, { FullStatus: "machines" }),
  pointer(["last-connection"], isTime, { ModelSummary: "uuid", ModelUserInfo: "user", UserModel: "model" }),
  pointer(["start"], isTime, { ModelMigrationStatus: "status" }),
  pointer(["sla", "agent-version"], isReference, { ModelInfo: "uuid", ModelSummary: "uuid" }),
  pointer(["proxy-connection", "ssh-connection"], isReference, { DashboardConnectionInfo: "proxy-connection" }),
  pointer(["error", "Error", "err"], refersTo("Error")),
  {
    reason: "The result of an agent's call may be a pointer, which is nil beside an error. These three are not.",
    fields: ["result", "payload"],
    beside: "error",
    except: ["BlockResult", "ControllersChangeResult", "SecretBackendResult"],
    expects: isReference,
    onlyRequired: true,
    nullable: true,
  },
  {
    reason: "omitempty keeps a pointer to a nil list, which Go writes as null.",
    fields: ["spaces", "tags", "zones"],
    in: { MachineHardware: "arch", Value: "arch" },
    expects: (type) => type.kind === "array",
    nullable: true,
  },
];
