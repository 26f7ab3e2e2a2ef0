import type { Field } from "../engine/field.js";
import { all, each, spelled, unlessEmpty, unnamed, always, type Check, type Rule } from "../engine/rule.js";
import { forbidden, invalid, oneOf, required } from "../engine/verdicts.js";
import { CONTAINER_LISTS, containersOf } from "./parts.js";

const LINUX_ONLY = ["appArmorProfile", "seLinuxOptions", "seccompProfile", "runAsUser", "runAsGroup"];
const LINUX_ONLY_IN_POD = [
  "fsGroup",
  "fsGroupChangePolicy",
  "supplementalGroups",
  "supplementalGroupsPolicy",
  "seLinuxChangePolicy",
];
const LINUX_ONLY_IN_CONTAINER = [
  "capabilities",
  "readOnlyRootFilesystem",
  "privileged",
  "allowPrivilegeEscalation",
  "procMount",
];

const inContainers = (context: Rule): Rule => all(CONTAINER_LISTS, each({ securityContext: context }));

const onLinux: Check = () => {
  const context = { windowsOptions: forbidden("a Linux pod may not have this") };
  return [{ securityContext: context }, inContainers(context)];
};

const onWindows: Check = () => {
  const refused = forbidden("a Windows pod may not have this");
  return [
    all(["hostUsers", "shareProcessNamespace"], refused),
    all(["hostPID", "hostIPC"], unlessEmpty(refused)),
    { securityContext: { ...all([...LINUX_ONLY, ...LINUX_ONLY_IN_POD], refused), sysctls: unlessEmpty(refused) } },
    inContainers(all([...LINUX_ONLY, ...LINUX_ONLY_IN_CONTAINER], refused)),
  ];
};

const inUserNamespace: Check = () => {
  const refused = unlessEmpty(forbidden("may not be set with hostUsers: false"));
  return {
    hostNetwork: refused,
    hostPID: spelled("HostPID", refused),
    hostIPC: spelled("HostIPC", refused),
  };
};

/** Windows' host processes: all of a pod's containers are such, or none is. */
const hostProcesses: Check = (spec) => {
  const flagOf = (holder: Field): Field => holder.get("securityContext", "windowsOptions", "hostProcess");
  const ofPod = flagOf(spec);
  const flags = containersOf(spec).map((container) => flagOf(container).value ?? ofPod.value);
  const agrees: Check = ({ value }) => value !== ofPod.value && invalid("must be the same as the pod's");
  return [
    ofPod.isSet && inContainers({ windowsOptions: { hostProcess: agrees } }),
    flags.includes(true) && [
      flags.some((flag) => !flag) && invalid("if one container is a host process, all must be"),
      { hostNetwork: !spec.get("hostNetwork").is(true) && always(invalid("must be true for host processes")) },
    ],
  ];
};

/** What a pod's spec may ask of its node's operating system and namespaces. */
export const host: Check = (spec) => [
  {
    os: (os) => ({ name: os.get("name").isEmpty ? required() : unnamed(oneOf("linux", "windows")) }),
    shareProcessNamespace:
      spec.get("hostPID").is(true) &&
      spelled("securityContext.shareProcessNamespace", unlessEmpty(invalid("may not be set together with hostPID"))),
  },
  spec.get("os", "name").is("linux") && onLinux,
  spec.get("os", "name").is("windows") && onWindows,
  spec.get("hostUsers").is(false) && inUserNamespace,
  hostProcesses,
];
