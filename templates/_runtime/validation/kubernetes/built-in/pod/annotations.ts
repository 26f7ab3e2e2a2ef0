import type { Field } from "../engine/field.js";
import { apply, eachValue, since, type Check, type Rule } from "../engine/rule.js";
import { forbidden, invalid } from "../engine/verdicts.js";
import { descendingPath, matching } from "../values/names.js";
import { MAX_INT32 } from "../values/numbers.js";
import { containersOf } from "./parts.js";

const APP_ARMOR = "container.apparmor.security.beta.kubernetes.io/";
const SECCOMP =
  /^(seccomp\.security\.alpha\.kubernetes\.io\/pod$|container\.seccomp\.security\.alpha\.kubernetes\.io\/)/;

const deletionCost: Check = ({ text }) =>
  !(/^(0|-\d+|[1-9]\d*)$/.test(text) && Number(text) <= MAX_INT32 && Number(text) >= -MAX_INT32 - 1) &&
  invalid("must be a 32-bit integer");

const seccomp: Check = (field) =>
  field.text.startsWith("localhost/")
    ? apply(descendingPath, field.holding(field.text.slice("localhost/".length)))
    : matching(/^(runtime\/default|docker\/default|unconfined)$/, "use runtime/default, unconfined or localhost/PATH");

/** A profile as an annotation would name it. */
function annotationFor(profile: Field): string | undefined {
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
      if (key === "kubernetes.io/config.mirror") return spec.get("nodeName").isEmpty && invalid("needs a nodeName");
      if (SECCOMP.test(key)) {
        const holder = key.startsWith("container") ? container : spec;
        return [spelledPlainly(seccomp), holder && agreesWith(holder.get("securityContext", "seccompProfile"))];
      }
      return (
        key.startsWith(APP_ARMOR) && [
          container
            ? since(30, agreesWith(container.get("securityContext", "appArmorProfile")))
            : invalid("must name a container of this pod"),
          matching(
            /^(runtime\/default$|unconfined$|localhost\/|$)/,
            "use runtime/default, unconfined or localhost/NAME",
          ),
        ]
      );
    });
  };
}

/** The server writes these keys after a dot, and not in brackets. */
function spelledPlainly(rule: Rule): Check {
  return (annotation) => apply(rule, annotation.spelled(String(annotation.key)), true);
}
