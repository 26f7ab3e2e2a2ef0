import { each, unlessEmpty, unnamed, type Check, type Rule } from "../engine/rule.js";
import { forbidden, invalid, notFound, once, oneOf, required } from "../engine/verdicts.js";
import { descendingPath, noBacksteps } from "../values/names.js";
import { valuesOf, type PodFacts } from "./parts.js";

const recursiveReadOnly: Check = ({ parent: mount, text }) => [
  oneOf("Disabled", "IfPossible", "Enabled"),
  (text === "Enabled" || text === "IfPossible") && [
    !mount.get("readOnly").is(true) && forbidden("needs readOnly: true"),
    mount.get("mountPropagation").is("Bidirectional", "HostToContainer") && forbidden("needs mountPropagation: None"),
  ],
];

/** A container's `volumeMounts` and `volumeDevices`. */
export function mounts({ spec, volumes }: PodFacts): Check {
  const volumeName: Check = ({ text }) => !volumes.has(text) && notFound("name one of the pod's volumes");
  const unique = (): Rule => once(invalid("is used twice in this container"));
  return (container) => {
    const notADevice = (key: string): Check => {
      const taken = valuesOf(container.get("volumeDevices"), key);
      return ({ text }) => taken.has(text) && invalid("is also in volumeDevices");
    };
    const isPrivileged = container.get("securityContext", "privileged").is(true);
    return {
      volumeMounts: () =>
        each(
          {
            name: required(volumeName, notADevice("name")),
            mountPath: required(unique(), notADevice("devicePath")),
            subPathExpr: unlessEmpty(
              ({ parent }) => !parent.get("subPath").isEmpty && invalid("may not be set together with subPath"),
            ),
          },
          unnamed({
            subPath: descendingPath,
            subPathExpr: descendingPath,
            mountPropagation: [
              oneOf("Bidirectional", "HostToContainer", "None"),
              ({ text }) => text === "Bidirectional" && !isPrivileged && forbidden("needs a privileged container"),
            ],
            recursiveReadOnly,
          }),
        ),
      volumeDevices: unlessEmpty(() => [
        each({
          name: required(
            volumeName,
            unique(),
            ({ text }) => volumes.get(text) === false && invalid("must name a claim"),
          ),
          devicePath: required(unique(), noBacksteps),
        }),
        container.run.release >= 34 && spec.get("hostUsers").is(false) && forbidden("needs hostUsers"),
      ]),
    };
  };
}
