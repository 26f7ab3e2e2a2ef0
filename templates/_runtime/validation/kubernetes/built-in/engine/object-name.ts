import { always, apply, onCreate, unlessEmpty, type Check, type Rule } from "./rule.js";
import { missing } from "./verdicts.js";
import type { Field } from "./field.js";

/** The server cuts `generateName` to this length, and adds five random characters. */
const MAX_PREFIX = 58;

/** The name that the object will have, or one of the same form. */
export function nameOf(field: Field): string {
  const metadata = field.root.get("metadata");
  const prefix = metadata.get("generateName").text;
  return metadata.get("name").text || (prefix && `${prefix.slice(0, MAX_PREFIX)}xxxxx`);
}

/** The rules for the `metadata` of a kind whose names have this syntax. */
export function objectName(syntax: Check): Rule {
  return (metadata) => {
    const name = nameOf(metadata);
    return {
      name: onCreate(name ? checkAs(name, syntax) : missing("set name or generateName")),
      // A prefix may end in a dash, and the server then skips the character before it too.
      generateName: unlessEmpty(({ text }) => checkAs(text.replace(/.-$/s, "a"), syntax)),
    };
  };
}

function checkAs(text: string, syntax: Check): Rule {
  return always((field) => apply(syntax, field.holding(text)));
}
