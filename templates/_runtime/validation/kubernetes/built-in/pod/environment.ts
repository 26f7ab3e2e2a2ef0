import { always, each, unlessEmpty, unnamed, type Check, type Rule } from "../engine/rule.js";
import { choice, invalid, required } from "../engine/verdicts.js";
import { dataKey, matching, subdomain } from "../values/names.js";
import { envFieldRef, resourceFieldRef } from "./downward-api.js";

const variableName: Check = ({ run }) =>
  run.release >= 32
    ? matching(/^[ -<>-~]+$/, 'use printable ASCII characters other than "="')
    : matching(/^(?!\.$|\.\.)[-._a-z][-.\w]*$/i, 'use letters, digits, "-", "_" and ".", with no digit first');

const keyRef: Check = () => ({ name: always(subdomain), key: required(dataKey) });

function exactlyOne(keys: readonly string[], place: (verdict: Rule) => Rule): Check {
  return (union) =>
    keys.filter((key) => union.has(key)).length !== 1 && place(invalid(`set exactly one of ${choice(keys)}`));
}

const valueFrom: Check = ({ parent, run }) => [
  {
    fieldRef: envFieldRef,
    resourceFieldRef,
    configMapKeyRef: keyRef,
    secretKeyRef: keyRef,
    fileKeyRef: { key: required(), volumeName: required(), path: required() },
  },
  exactlyOne(
    ["fieldRef", "resourceFieldRef", "configMapKeyRef", "secretKeyRef", ...(run.release >= 35 ? ["fileKeyRef"] : [])],
    always,
  ),
  !parent.get("value").isEmpty && invalid("may not be set together with value"),
];

/** The server checks these names as it does a `generateName`, so they may end in a dash. */
const sourceRef: Check = () => ({ name: required((name) => subdomain(name.holding(name.text.replace(/.-$/s, "a")))) });

/** A container's `env` and `envFrom`. */
export const environment: Check = () => ({
  env: each({ name: required(variableName), valueFrom }),
  envFrom: each(
    { prefix: unlessEmpty(variableName), configMapRef: sourceRef, secretRef: sourceRef },
    exactlyOne(["configMapRef", "secretRef"], (verdict) => unnamed(always(verdict))),
  ),
});
