/**
 * Joins the ASCII words of any text, each with a capital: `issuerRef` and `issuer-ref` give `IssuerRef`.
 * Accents are dropped. Other letters are spelled by code point, since compilers differ on which ones they accept.
 */
export function pascalCase(text: string): string {
  const ascii = /^[ -~]*$/.test(text)
    ? text
    : text
        .normalize("NFD")
        .replace(/[\u0300-\u036f]/g, "")
        .replace(/\P{ASCII}/gu, (char) => ` u${char.codePointAt(0)?.toString(16)} `);
  return ascii.replace(/[^A-Za-z0-9]+(.?)|^([a-z])/gs, (_, next = "", first = "") => (next + first).toUpperCase());
}

/** A name for a type or class. Its capital keeps it clear of every keyword. */
export function typeName(text: string): string {
  const name = pascalCase(text);
  return /^[A-Z]/.test(name) ? name : `_${name}`;
}

/** Spells any text with identifier characters and no `_`, so that no two texts give the same result. */
export function exactSpelling(text: string): string {
  return text.replace(/[^A-Za-z0-9]/g, (char) => `$${char.charCodeAt(0).toString(16)}$`);
}
