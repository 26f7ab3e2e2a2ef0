import { cut } from "../../../text.js";
import { parseUrl } from "../../formats/uri.js";
import type { KindCheck } from "../../schema.js";
import { failurePolicy, matchConditions, requestRule, selection } from "../admission/matching.js";
import { judge, type Kind } from "../engine/kind.js";
import { always, apply, each, since, spelled, unlessEmpty, type Check, type Rule } from "../engine/rule.js";
import { invalid, missing, once, oneOf, present, required } from "../engine/verdicts.js";
import { dns1035Label, isSubdomain, subdomain } from "../values/names.js";
import { between, portNumber } from "../values/numbers.js";

const hookName: Check = ({ text }) => [
  subdomain,
  text.split(".").length < 3 && invalid("use at least three parts, as in check.example.com"),
];

const url: Check = (field) => {
  const advice = "use https://host/path, with no user, query or fragment";
  const parts = parseUrl(field.text, false);
  if (typeof parts === "string" && field.text.includes("://")) return missing(advice);
  const isHttps = typeof parts !== "string" && parts.scheme === "https" && parts.host !== "";
  const isPlain = isHttps && !parts.query && !cut(field.text, "#")[1] && !/^[^/]*\/\/[^/?#]*@/.test(field.text);
  // It may hold a password or a token, so the message does not show it.
  return apply(!isPlain && invalid(advice), field.holding({}));
};

const servicePath: Check = ({ text }) =>
  text !== "/" &&
  !(text.startsWith("/") && text.slice(1).replace(/\/$/, "").split("/").every(isSubdomain)) &&
  invalid('start with "/", and use a-z, 0-9 and inner "-" and "." between slashes');

const service: Check = () => ({
  // The server has these two the wrong way round.
  name: spelled("namespace", required()),
  namespace: spelled("name", required()),
  port: portNumber,
  path: unlessEmpty(servicePath),
});

const clientConfig: Check = (config) =>
  config.has("url") === config.has("service") ? missing("set exactly one of url and service") : { url, service };

const reviewVersions: Check = ({ texts }) => [
  each(once(invalid("is listed twice")), dns1035Label),
  !texts.includes("v1") && !texts.includes("v1beta1") && invalid("must include v1 or v1beta1"),
];

function configuration(own: Rule): Kind {
  const webhooks: Check = () =>
    each(selection, own, {
      name: required(hookName, once()),
      admissionReviewVersions: required(reviewVersions),
      clientConfig: always(clientConfig),
      failurePolicy,
      matchConditions: since(28, matchConditions(false)),
      rules: each(requestRule),
      sideEffects: present(oneOf("None", "NoneOnDryRun")),
      timeoutSeconds: between(1, 30),
    });
  return { name: subdomain, takesAnyFinalizer: true, rules: { webhooks } };
}

export const validatingWebhooks: KindCheck = (request) => judge(request, configuration(false));

export const mutatingWebhooks: KindCheck = (request) =>
  judge(request, configuration({ reinvocationPolicy: oneOf("IfNeeded", "Never") }));
