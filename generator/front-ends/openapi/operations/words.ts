import { pascalCase } from "../../../support/pascal-case.js";

/** The ASCII words of any text, without accents: `listHTTPRoutes` and `list HTTP-routes` have three. */
function wordsOf(text: string): string[] {
  const spaced = text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/([a-z\d])(?=[A-Z])|([A-Z])(?=[A-Z][a-z](?<![A-Z]s(?![a-z])))/g, "$& ");
  return spaced.match(/[A-Za-z\d]+/g) ?? [];
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The words of a tag, an id or a parameter as one name: `pet store` and `PET_STORE` give `PetStore`. */
export function nameFrom(text: string): string {
  // A name that is all capitals says nothing by them.
  return pascalCase(wordsOf(/[a-z]/.test(text) || !/[^A-Z\d]/.test(text) ? text : text.toLowerCase()).join(" "));
}

/** A name that is in camel case already stays as it is. */
export function camelCase(text: string): string {
  const name = nameFrom(text);
  const [first = ""] = /^[a-z]/.test(text) ? [name.charAt(0)] : wordsOf(name);
  return first.toLowerCase() + name.slice(first.length);
}

export function kebabCase(text: string): string {
  return wordsOf(text).join("-").toLowerCase();
}

/** Whether some of its letters would be lost in a name. */
export function hasOtherLetters(text: string): boolean {
  return /(?![A-Za-z])\p{L}/u.test(text.normalize("NFD"));
}
