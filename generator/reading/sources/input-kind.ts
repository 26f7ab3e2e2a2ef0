export type InputKind = "stdin" | "url" | "release" | "cluster" | "path";

export function kindOf(source: string): InputKind {
  if (source === "-") return "stdin";
  if (/^[a-z][a-z\d+.-]+:\/\//i.test(source)) return "url";
  if (/^(k8s|juju):/.test(source)) return "release";
  return source.startsWith("cluster:") ? "cluster" : "path";
}

/**
 * A URL without its user, password and query, any of which may be a secret. It works on the text, because a URL that
 * does not parse, such as one with a slash in its password, has to be shown too.
 */
export function withoutCredentials(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  const plain = parsed && !/^[^/]*\/\/[^/@]*:\d*[/?#].*@/s.test(url);
  return (plain ? `${parsed.protocol}//${parsed.host}${parsed.pathname}` : url.replace(/\/\/.*@/s, "//")).replace(
    /[?#].*/s,
    "",
  );
}
