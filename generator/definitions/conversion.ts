import { isBytes } from "../../templates/_runtime/validation/kubernetes/formats/base64.js";
import { dnsSubdomain } from "../../templates/_runtime/validation/kubernetes/names.js";
import { checkLabels } from "./names.js";
import type { Part } from "./part.js";

const REVIEWS = "conversionReviewVersions";

/** How objects are converted between versions. */
export function checkConversion(conversion: Part): void {
  if (conversion.isSet("strategy")) conversion.allow("strategy", ["None", "Webhook"]);
  else conversion.require("strategy", "must be None or Webhook");
  const webhook = conversion.childOrEmpty("webhook").namedAs("spec.conversion");
  const client = webhook.childOrEmpty("clientConfig").namedAs("spec.conversion.webhookClientConfig");
  const reviews = webhook.texts(REVIEWS);

  if (conversion.text("strategy") !== "Webhook") {
    const why = "may be set only when the strategy is Webhook";
    if (webhook.has("clientConfig")) client.forbid(undefined, why);
    if (reviews.length > 0) webhook.forbid(REVIEWS, why);
    return;
  }

  if (client.has("url") === client.has("service"))
    client.require(undefined, "webhook.clientConfig must have either a url or a service");
  else if (client.has("service")) checkService(client.childOrEmpty("service"));
  else if (!/^https:\/\/[^/?#@]+(\/[^?#]*)?\??#?$/i.test(client.text("url")))
    client.refuse("url", "must be an https URL with a host, and with no user, query or fragment");
  if (!isBytes(client.text("caBundle"))) client.add("caBundle", "BadRequest", "caBundle must be base64");

  checkLabels(webhook, REVIEWS);
  for (const [index, name] of reviews.entries())
    if (reviews.indexOf(name) < index) webhook.refuse([REVIEWS, index], "is a duplicate");
  if (reviews.length === 0) webhook.require(REVIEWS, "must list the versions that the webhook takes, such as v1");
  else if (!reviews.includes("v1") && !reviews.includes("v1beta1"))
    webhook.refuse(REVIEWS, "must include v1 or v1beta1");
}

function checkService(service: Part): void {
  for (const key of ["name", "namespace"]) if (!service.isSet(key)) service.require(key);
  const port = service.number("port") ?? 443;
  if (port < 1 || port > 65_535) service.refuse("port", "must be between 1 and 65535");
  const path = service.text("path");
  if (path === "" || path === "/") return;
  if (!path.startsWith("/")) return service.refuse("path", "must start with a slash");
  const segments = path.replace(/^\/|\/$/g, "").split("/");
  const [problem] = segments.flatMap(dnsSubdomain);
  if (problem) service.refuse("path", `in each segment, ${problem}`);
}
