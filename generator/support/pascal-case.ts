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
