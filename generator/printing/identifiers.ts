import { pascalCase } from "../support/pascal-case.js";

export { pascalCase };

/** A name for a type or class. Its capital keeps it clear of every keyword. */
export function typeName(text: string): string {
  const name = pascalCase(text);
  return /^[A-Z]/.test(name) ? name : `_${name}`;
}

/** Spells any text with identifier characters and no `_`, so that no two texts give the same result. */
export function exactSpelling(text: string): string {
  return text.replace(/[^A-Za-z0-9]/g, (char) => `$${char.charCodeAt(0).toString(16)}$`);
}
