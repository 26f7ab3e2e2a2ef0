import { all, always, each, unnamed, type Check, type Rule, type Table } from "../engine/rule.js";
import { choice, invalid, missing, oneOf, onlyOne, required } from "../engine/verdicts.js";
import { matching } from "../values/names.js";
import { atLeast, between, notNegative, portNumber, portNumberOrName } from "../values/numbers.js";
import type { PodFacts } from "./parts.js";

/** A probe and a hook share three actions, and each has one more. */
function action(own: Table): Rule {
  const actions: Table = {
    exec: { command: required() },
    httpGet: {
      port: always(portNumberOrName),
      scheme: oneOf("HTTP", "HTTPS"),
      httpHeaders: each(unnamed({ name: unnamed(always(matching(/^[-a-z\d]+$/i, 'use letters, digits and "-"'))) })),
    },
    tcpSocket: { port: always(portNumberOrName) },
    ...own,
  };
  return onlyOne(actions, missing(`set one of ${choice(Object.keys(actions))}`));
}

const probe: Check = () => [
  action({ grpc: { port: always(portNumber) } }),
  all(["initialDelaySeconds", "timeoutSeconds", "periodSeconds", "successThreshold", "failureThreshold"], notNegative),
  { terminationGracePeriodSeconds: atLeast(1) },
];

const decisiveProbe: Check = () => [probe, { successThreshold: ({ number }) => number !== 1 && invalid("must be 1") }];

export function probesAndHooks({ spec }: PodFacts): Rule {
  const grace = spec.get("terminationGracePeriodSeconds").number;
  const sleep: Check = ({ run }) => ({ seconds: unnamed(always(between(run.release >= 33 ? 0 : 1, grace))) });
  return {
    livenessProbe: decisiveProbe,
    startupProbe: decisiveProbe,
    readinessProbe: [probe, { terminationGracePeriodSeconds: invalid("a readiness probe may not have this") }],
    lifecycle: () => all(["postStart", "preStop"], action({ sleep })),
  };
}
