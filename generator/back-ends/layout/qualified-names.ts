import type { Decl } from "../../graph/decl.js";
import { typeName } from "../../printing/identifiers.js";

/** `io.k8s.api.apps.v1.Deployment` gives `IoK8sApiAppsV1Deployment`. A name with no package gives nothing. */
export function qualifiedNamesOf({ qualifiedNames, name }: Decl): string[] {
  return [...new Set(qualifiedNames.map(typeName))].filter((qualified) => qualified !== typeName(name));
}
