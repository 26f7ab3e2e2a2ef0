import type { Type } from "../../../graph/type.js";
import { mapValues } from "../rewrite.js";
import { DELTA_TYPES } from "./deltas.js";
import {
  added,
  defined,
  hasFields,
  INTEGER,
  listOf,
  mapOf,
  oneOf,
  refersTo,
  STRING,
  struct,
  type Fix,
  type Shape,
} from "./fix.js";

const VERSION_FIELDS = ["Major", "Minor", "Patch", "Tag", "Build"];
const literal = (value: string): Type => ({ kind: "literal", value });

/** Forms that a decoder takes and no encoder writes, by the `format` of the type that they stand in for. */
export const ARGUMENT_FORMS: ReadonlyMap<string | undefined, Type> = new Map([
  ["byte", listOf(INTEGER)],
  ["macaroon", STRING],
]);

const isIntegerList: Shape = (type) => type.kind === "array" && type.of.kind === "integer";

const isStorageConstraintsMap: Shape = (type, decls) => {
  const values = mapValues(type);
  return values !== undefined && refersTo("Constraints", hasFields("Pool", "Size", "Count"))(values, decls);
};

function bytes(field: string, owners: Readonly<Record<string, string>>): Fix {
  return {
    reason: "Go writes a byte slice as base64, and the schema shows it as a list of integers.",
    fields: [field],
    in: owners,
    expects: isIntegerList,
    becomes: { kind: "string", constraints: { format: "byte" } },
    note: "Bytes, in base64.",
  };
}

/** Values that Go encodes in a way that reflection does not see. */
export const ENCODINGS: readonly Fix[] = [
  {
    reason: "version.Number has its own encoder, and its decoder rejects an object.",
    definition: "Number",
    expects: hasFields(...VERSION_FIELDS),
    becomes: STRING,
    note: 'A Juju version, such as "3.6.14" or "4.0-beta1".',
  },
  {
    reason: "version.Binary has its own encoder. Release was called Series before Juju 2.9.",
    definition: "Binary",
    expects: hasFields(...VERSION_FIELDS, "Arch", "Release?", "Series?"),
    becomes: STRING,
    note: 'A Juju version with its platform, such as "3.3.2-ubuntu-amd64".',
  },
  {
    reason: "Delta has its own encoder. Its kinds and their bodies change between releases, so both stay open.",
    definition: "Delta",
    expects: hasFields("entity", "removed"),
    becomes: { kind: "tuple", of: [STRING, oneOf(literal("change"), literal("remove")), mapOf({ kind: "any" })] },
    note: [
      "The kind of an entity, what happened to it, and the entity.",
      "",
      "`DeltaEntities` has the known kinds, and the client's `isDelta` narrows to them. A controller may send others.",
    ].join("\n"),
    adds: DELTA_TYPES,
  },
  {
    reason: "assumes.ExpressionTree is encoded as the assumes block of a charm's metadata.",
    definition: "ExpressionTree",
    expects: hasFields("Expression"),
    becomes: listOf(added("AssumesExpression")),
    note: 'What a charm assumes, such as ["juju >= 3.1", { "any-of": ["k8s-api"] }].',
    adds: {
      AssumesExpression: oneOf(
        STRING,
        struct({ "any-of": listOf(added("AssumesExpression")) }),
        struct({ "all-of": listOf(added("AssumesExpression")) }),
      ),
    },
  },
  {
    reason: "A macaroon's fields are private, and its encoder writes one of two formats.",
    definition: "Macaroon",
    expects: hasFields(),
    becomes: { ...oneOf(added("MacaroonV1"), added("MacaroonV2")), constraints: { format: "macaroon" } },
    adds: {
      MacaroonV1: struct({
        identifier: STRING,
        location: STRING,
        signature: STRING,
        caveats: listOf(struct({ cid: STRING, "vid?": STRING, "cl?": STRING })),
      }),
      MacaroonV2: struct({
        "i?": STRING,
        "i64?": STRING,
        "l?": STRING,
        "s?": STRING,
        "s64?": STRING,
        "c?": listOf(struct({ "i?": STRING, "i64?": STRING, "v?": STRING, "v64?": STRING, "l?": STRING })),
      }),
    },
  },
  {
    reason: "This is the bakery's Macaroon, which the schema confuses with the plain one of the same name.",
    fields: ["bakery-discharge-required"],
    in: { LoginResult: "discharge-required" },
    expects: refersTo("Macaroon", hasFields()),
    becomes: oneOf(defined("Macaroon"), added("BakeryMacaroon")),
    adds: { BakeryMacaroon: struct({ m: defined("Macaroon"), v: INTEGER, ns: STRING, "cdata?": mapOf(STRING) }) },
  },
  {
    reason: "Up to 3.6, the storage package's Constraints took the place of the devices package's in the schema.",
    fields: ["devices", "Devices"],
    expects: isStorageConstraintsMap,
    becomes: mapOf(added("DeviceConstraints")),
    adds: {
      DeviceConstraints: struct({ Type: STRING, Count: INTEGER, Attributes: { ...mapOf(STRING), nullable: true } }),
    },
  },
  bytes("fingerprint", { CharmResource: "revision", Resource: "revision", CharmResourceResult: "revision" }),
  bytes("secret-key", { AddUserResult: "tag" }),
  bytes("metrics-credentials", { ApplicationMetricCredential: "application" }),
  bytes("creds", { ModelSLA: "level" }),
  bytes("result", { BytesResult: "result" }),
  bytes("public-key", { PublicSSHHostKeyResult: "public-key" }),
  bytes("jump-server-public-key", { PublicSSHHostKeyResult: "public-key" }),
  bytes("bytes", { SerializedModel: "charms" }),
  bytes("agent-conf", { CAASUnitIntroduction: "unit-name" }),
];
