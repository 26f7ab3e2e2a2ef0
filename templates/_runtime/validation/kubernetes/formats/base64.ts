/** A CRD's `byte`: padded, on one line, and not empty. */
export function isBase64(text: string): boolean {
  return text.length % 4 === 0 && /^[A-Za-z0-9+/]+={0,2}$/.test(text);
}

/** A built-in kind's bytes, which may be empty or broken into lines. */
export function isBytes(text: string): boolean {
  const joined = text.replace(/[\r\n]/g, "");
  return joined === "" || isBase64(joined);
}
