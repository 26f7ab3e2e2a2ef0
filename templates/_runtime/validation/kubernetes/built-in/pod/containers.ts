import { all, each, unlessEmpty, unnamed, type Check, type Rule } from "../engine/rule.js";
import { duplicate, forbidden, invalid, once, oneOf, required } from "../engine/verdicts.js";
import { dnsLabel } from "../values/names.js";
import { portName, portNumber, protocol } from "../values/numbers.js";
import { environment } from "./environment.js";
import { mounts } from "./mounts.js";
import { isSidecar, PROBES, type PodFacts } from "./parts.js";
import { probesAndHooks } from "./probes.js";
import { containerResources } from "./resources.js";
import { containerSecurity } from "./security.js";

const ports: Check = () =>
  each({
    name: unlessEmpty(portName, once()),
    containerPort: required(portNumber),
    hostPort: unlessEmpty(portNumber),
    protocol,
  });

function resizePolicy({ spec }: PodFacts): Rule {
  const mayRestart = !spec.get("restartPolicy").is("Never");
  return each(
    once(duplicate("give one policy for each resource"), (policy) => policy.get("resourceName").text),
    unnamed({
      resourceName: unnamed(required(oneOf("cpu", "memory"))),
      restartPolicy: unnamed(
        required(
          oneOf("NotRequired", "RestartContainer"),
          ({ text }) =>
            !mayRestart && text !== "NotRequired" && invalid("must be NotRequired if the pod never restarts"),
        ),
      ),
    }),
  );
}

function container(pod: PodFacts, newName: Rule): Check {
  return () => [
    {
      name: required(dnsLabel, newName),
      image: required(),
      imagePullPolicy: unlessEmpty(oneOf("Always", "IfNotPresent", "Never")),
      terminationMessagePolicy: unlessEmpty(oneOf("File", "FallbackToLogsOnError")),
      ports,
      resources: containerResources(pod),
      resizePolicy: () => resizePolicy(pod),
      securityContext: containerSecurity(pod),
    },
    environment,
    mounts(pod),
  ];
}

/** No two of the containers that this rule sees may take the same port of the host. */
function hostPorts(): Rule {
  const isFree = once(duplicate("another port of this pod takes it"), ({ parent }) =>
    ["protocol", "hostIP", "hostPort"].map((key) => parent.get(key).value ?? "").join("/"),
  );
  return { ports: each({ hostPort: unlessEmpty(isFree) }) };
}

const samePortOnHost: Check = (port) => ({
  hostPort: unlessEmpty(
    ({ number }) => number !== port.get("containerPort").number && invalid("must equal containerPort with hostNetwork"),
  ),
});

/** Before 1.35, only a sidecar has a restart policy of its own. */
function restartPolicy(otherwise: Rule): Rule {
  return { restartPolicy: ({ run }) => (run.release >= 35 ? oneOf("Always", "Never", "OnFailure") : otherwise) };
}

/** The containers of a pod's spec. Ephemeral ones need no rules, as neither a create nor an update may add one. */
export function containers(pod: PodFacts): Rule {
  const common = container(pod, once());
  const onlyForSidecars = forbidden("only an init container with restartPolicy: Always may have this");
  return {
    containers: required(
      each(common, probesAndHooks(pod), hostPorts(), restartPolicy(forbidden("only an init container may have this"))),
      pod.spec.get("hostNetwork").is(true) && each({ ports: each(samePortOnHost) }),
    ),
    // These run one after another, so each has the host's ports to itself.
    initContainers: each(common, (init) => [
      hostPorts(),
      restartPolicy(oneOf("Always")),
      isSidecar(init) ? probesAndHooks(pod) : all([...PROBES, "lifecycle"], onlyForSidecars),
    ]),
  };
}
