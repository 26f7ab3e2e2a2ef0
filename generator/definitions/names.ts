import { checkMetadata } from "../../templates/_runtime/validation/kubernetes/metadata.js";
import { asPrefix, dns1035Label, dnsSubdomain } from "../../templates/_runtime/validation/kubernetes/names.js";
import type { Part } from "./part.js";

const APPROVAL = "api-approved.kubernetes.io";

/** The group, the scope, the names of the kind and the name of the CRD itself. */
export function checkNames(crd: Part): void {
  const [metadata, spec] = [crd.childOrEmpty("metadata"), crd.childOrEmpty("spec")];
  const names = spec.childOrEmpty("names");
  const group = spec.text("group");

  // A CRD has no namespace, and the server drops one that is given.
  const naming = { name: dnsSubdomain, generateName: asPrefix(dnsSubdomain) };
  checkMetadata({ ...metadata.value, namespace: "" }, metadata.place(), naming, crd.causes);
  const fullName = `${names.text("plural")}.${group}`;
  if (!metadata.isSet("name")) metadata.require("name", `must be ${fullName}`);
  else if (metadata.text("name") !== fullName)
    metadata.refuse("name", `must be ${fullName}, which is spec.names.plural, a dot and spec.group`);

  const [problem] = dnsSubdomain(group);
  if (!group) spec.require("group");
  else if (problem) spec.refuse("group", problem);
  else if (!group.includes(".")) spec.refuse("group", "must be a domain with at least one dot, such as example.com");
  if (/(^|\.)(k8s|kubernetes)\.io$/.test(group)) checkApproval(metadata.childOrEmpty("annotations"));

  if (spec.isSet("scope")) spec.allow("scope", ["Cluster", "Namespaced"]);
  else spec.require("scope", "must be Cluster or Namespaced");

  for (const key of ["plural", "kind"]) if (!names.isSet(key)) names.require(key);
  for (const key of ["plural", "singular"]) if (names.isSet(key)) checkLabel(names, key);
  for (const key of ["shortNames", "categories"]) checkLabels(names, key);
  const kind = names.text("kind");
  // The name of the list follows from the kind's unless it is given, and it may be what is too long.
  const listKind = names.text("listKind") || (kind && `${kind}List`);
  for (const [key, name] of Object.entries({ kind, listKind })) {
    const [demand] = name ? dns1035Label(name.toLowerCase()) : [];
    if (demand) return names.refuse(key, `may have capital letters, but otherwise ${demand}`);
  }
  if (kind && kind === listKind) names.refuse("listKind", "must differ from the kind");
}

export function checkLabel(part: Part, key: string): void {
  for (const problem of dns1035Label(part.text(key))) part.refuse(key, problem);
}

export function checkLabels(part: Part, key: string): void {
  for (const [index, name] of part.texts(key).entries())
    for (const problem of dns1035Label(name)) part.refuse([key, index], problem);
}

function checkApproval(annotations: Part): void {
  const approval = annotations.text(APPROVAL);
  if (/^unapproved|^[a-z][a-z\d+.-]*:\/\/[^/]/i.test(approval)) return;
  const demand = `a group in k8s.io or kubernetes.io needs the annotation ${APPROVAL}, with the URL of its approval or a reason that starts with "unapproved"`;
  const place = annotations.childOrEmpty(APPROVAL).namedAs(`metadata.annotations[${APPROVAL}]`);
  if (approval) place.refuse(undefined, demand);
  else place.require(undefined, demand);
}
