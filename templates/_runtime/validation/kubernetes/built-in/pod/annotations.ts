import type { Field } from "../engine/field.js";
import { apply, eachValue, since, type Check, type Rule } from "../engine/rule.js";
import { forbidden, invalid } from "../engine/verdicts.js";
import { descendingPath } from "../values/names.js";
import { MAX_INT32 } from "../values/numbers.js";
import { APP_ARMOR, CONTAINER_SECCOMP, containersOf, MIRROR, POD_SECCOMP } from "./parts.js";

const deletionCost: Check = ({ text }) =>
  !(/^(0|-\d+|[1-9]\d*)$/.test(text) && Number(text) <= MAX_INT32 && Number(text) >= -MAX_INT32 - 1) &&
  invalid("must be a 32-bit integer");

const seccomp: Check = (field) =>
  field.text.startsWith("localhost/")
    ? apply(descendingPath, field.holding(field.text.slice("localhost/".length)))
    : !field.is("runtime/default", "docker/default", "unconfined") &&
      invalid("use runtime/default, unconfined or localhost/PATH");

/** A profile as an annotation would name it. */
export function annotationFor(profile: Field): string | undefined {
  if (profile.get("type").is("Localhost")) return `localhost/${profile.get("localhostProfile").text}`;
  return profile.get("type").is("Unconfined") ? "unconfined" : profile.isSet ? "runtime/default" : undefined;
}

function agreesWith(profile: Field): Check {
  return ({ text, key }) => {
    const differs = profile.isSet && annotationFor(profile) !== text.replace("docker/default", "runtime/default");
    const isOtherFile = profile.get("type").is("Localhost") && text.startsWith("localhost/");
    apply(
      differs && forbidden(`must agree with the annotation ${key}`),
      profile.get(isOtherFile ? "localhostProfile" : "type"),
    );
  };
}

/** The annotations that the server reads on a pod with this spec. */
export function podAnnotations(spec: Field): Check {
  return () => {
    const byName = new Map(containersOf(spec).map((container) => [container.get("name").text, container]));
    return eachValue((annotation): Rule => {
      const key = String(annotation.key);
      const container = byName.get(key.slice(key.indexOf("/") + 1));
      if (key === "controller.kubernetes.io/pod-deletion-cost") return deletionCost;
      if (key === MIRROR) return spec.get("nodeName").isEmpty && invalid("needs a nodeName");
      if (key === POD_SECCOMP || key.startsWith(CONTAINER_SECCOMP)) {
        const holder = key === POD_SECCOMP ? spec : container;
        return [spelledPlainly(seccomp), holder && agreesWith(holder.get("securityContext", "seccompProfile"))];
      }
      return (
        key.startsWith(APP_ARMOR) && [
          container
            ? since(30, agreesWith(container.get("securityContext", "appArmorProfile")))
            : invalid("must name a container of this pod"),
          !["", "runtime/default", "unconfined"].includes(annotation.text) &&
            !annotation.text.startsWith("localhost/") &&
            invalid("use runtime/default, unconfined or localhost/NAME"),
        ]
      );
    });
  };
}

/** The server writes these keys after a dot, and not in brackets. */
function spelledPlainly(rule: Rule): Check {
  return (annotation) => apply(rule, annotation.spelled(String(annotation.key)), true);
}
