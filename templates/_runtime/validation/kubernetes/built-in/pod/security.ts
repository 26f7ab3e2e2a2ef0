import { byteLength, trimSpace } from "../../../text.js";
import { always, each, since, type Check, type Rule } from "../engine/rule.js";
import { invalid, maxBytes, missing, once, oneOf, required } from "../engine/verdicts.js";
import { descendingPath, matching, subdomain } from "../values/names.js";
import { between, MAX_INT32 } from "../values/numbers.js";
import type { PodFacts } from "./parts.js";

const id: Check = () => between(0, MAX_INT32);

/** `local` is the rule for the name of a profile that lies on the node. */
function profile(local: Rule): Check {
  return (given) => ({
    type: required(oneOf("Localhost", "RuntimeDefault", "Unconfined")),
    localhostProfile: given.get("type").is("Localhost")
      ? always((name) => (name.isSet ? local : missing("the type Localhost needs a profile")))
      : invalid("needs the type Localhost"),
  });
}

const appArmorName: Check = ({ text }) =>
  text === trimSpace(text) ? required(maxBytes(4095)) : invalid("may not start or end with a space");

const windowsUser: Check = ({ text }) => {
  const parts = text.split("\\");
  const [user = "", domain = ""] = parts.reverse();
  const isNetBios = /^[^\\/:*?"<>|.][^\\/:*?"<>|]{0,14}$/u.test(domain);
  const isDns =
    domain.length < 256 && /^[a-z\d]([-a-z\d]{0,61}[a-z\d])?(\.[a-z\d]([-a-z\d]{0,61}[a-z\d])?)*$/i.test(domain);
  const isUser = byteLength(user) <= 104 && /^(?![. ]*$)[^"/:;|=,+*?<>@[\]]+$/.test(user);
  const isGood =
    isUser && !/[^ -~\x80-\uffff]/.test(text) && (parts.length === 1 || (parts.length === 2 && (isNetBios || isDns)));
  return !isGood && invalid('use USER or DOMAIN\\USER, with none of "/:;|=,+*?<>@[] in USER');
};

/** What a pod's and a container's security contexts have in common. */
const common: Check = () => ({
  runAsUser: id,
  runAsGroup: id,
  seccompProfile: profile(descendingPath),
  appArmorProfile: profile(appArmorName),
  windowsOptions: {
    gmsaCredentialSpecName: subdomain,
    gmsaCredentialSpec: ({ text }) => (!text || byteLength(text) > 65_536) && invalid("must have 1 to 65536 bytes"),
    runAsUserName: windowsUser,
  },
});

export function containerSecurity({ spec }: PodFacts): Check {
  return (context) => [
    common,
    {
      procMount: [
        oneOf("Default", "Unmasked"),
        ({ text }) => text === "Unmasked" && !spec.get("hostUsers").is(false) && invalid("needs hostUsers: false"),
      ],
    },
    context.get("allowPrivilegeEscalation").is(false) &&
      (context.get("privileged").is(true) || context.get("capabilities", "add").texts.includes("CAP_SYS_ADMIN")) &&
      invalid("allowPrivilegeEscalation: false rules out privileged and CAP_SYS_ADMIN"),
  ];
}

const IPC_PARAMETERS = [
  "sem",
  "shm",
  "shmall",
  "shmmax",
  "shmmni",
  "shm_rmid_forced",
  "msg",
  "msgmax",
  "msgmnb",
  "msgmni",
];

/** The flag that shares a kernel parameter's namespace with the host. The pod may then not set the parameter. */
function sharingFlagOf(parameter: string): string | undefined {
  const [group, name = "", ...deeper] = parameter.split(/[./]/);
  if (group === "net" && name) return "hostNetwork";
  const isIpc =
    deeper.length > 0 ? group === "fs" && name === "mqueue" : group === "kernel" && IPC_PARAMETERS.includes(name);
  return isIpc ? "hostIPC" : undefined;
}

const sysctls: Check = ({ parent: { parent: spec } }) =>
  each({
    name: required(
      matching(
        /^(?=.{1,253}$)[a-z\d]([-_a-z\d]*[a-z\d])?([./][a-z\d]([-_a-z\d]*[a-z\d])?)*$/,
        "use a name such as net.core.somaxconn",
      ),
      once(),
      since(29, ({ text }) => {
        const flag = sharingFlagOf(text);
        return flag !== undefined && spec.get(flag).is(true) && invalid(`may not be set with ${flag}`);
      }),
    ),
  });

export const podSecurity: Check = () => [
  common,
  {
    fsGroup: id,
    supplementalGroups: each(id),
    sysctls,
    fsGroupChangePolicy: oneOf("Always", "OnRootMismatch"),
    supplementalGroupsPolicy: oneOf("Merge", "Strict"),
    seLinuxChangePolicy: ({ run }) => oneOf("Recursive", ...(run.release >= 37 ? ["MountOption"] : [])),
  },
];
