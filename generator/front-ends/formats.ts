/** What each front-end reads, as users call it. It stands apart so that the help need not load the front-ends. */
export const FORMATS = {
  openApi: ["OpenAPI documents", "JSON Schemas"],
  crds: ["Kubernetes CRDs"],
  juju: ["Juju facade schemas"],
} as const;

export function listFormats(conjunction: "and" | "or"): string {
  const names = Object.values(FORMATS).flat();
  return `${names.slice(0, -1).join(", ")} ${conjunction} ${names.at(-1)}`;
}
