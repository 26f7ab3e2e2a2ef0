import { groupBy } from "../../../support/collections.js";
import type { Report } from "../../../support/diagnostics.js";
import { digest } from "../../../support/digest.js";
import type { Endpoint } from "./endpoints.js";
import { camelCase, capitalized, hasOtherLetters, kebabCase, pascalCase } from "./words.js";

export interface TagNames {
  readonly typeName: string;
  readonly slug: string;
}

export interface Named extends Endpoint {
  readonly service: TagNames;
  readonly name: string;
  readonly typeName: string;
}

/** A class cannot have the first as a method. `await` and `JSON.stringify` would call the next two. */
const RESERVED = new Set(["constructor", "then", "toJSON", ...Object.getOwnPropertyNames(Object.prototype)]);

function nameTag(tag = "default"): TagNames {
  const spelled = hasOtherLetters(tag) || !kebabCase(tag) ? `${pascalCase(tag) || "Tag"} ${digest(tag)}` : tag;
  const typeName = pascalCase(spelled);
  return { typeName: /^\d/.test(typeName) ? `_${typeName}` : typeName, slug: kebabCase(spelled) };
}

/** `GET /pets/{id}` gives `getPetsById`. */
function byVerbAndPath({ verb, path }: Endpoint): string {
  const steps = path.replace(/\{/g, " by ").split("/");
  return camelCase(`${/^[A-Z]/i.test(verb) ? "" : "call "}${verb.toLowerCase()}`) + steps.map(pascalCase).join("");
}

function byId({ operationId = "", isWebhook, path }: Endpoint): string | undefined {
  const name = camelCase(isWebhook ? `${pascalCase(operationId || path)}Webhook` : operationId);
  return /^[a-z]/.test(name) && !RESERVED.has(name) && !hasOtherLetters(operationId) ? name : undefined;
}

/**
 * Gives each item the first of its names that no other wants. A contested name goes to none, unless exactly one has a
 * right to it, so that a name never comes to mean another operation when a document grows.
 */
function settle<T>(
  items: readonly T[],
  namesOf: (item: T) => Iterator<string>,
  hasRight: (item: T, name: string) => boolean,
): [T, string][] {
  const claims = items.map((item) => {
    const others = namesOf(item);
    return { item, name: others.next().value ?? "", others };
  });
  for (let isSettled = false; !isSettled;) {
    isSettled = true;
    for (const [name, rivals] of groupBy(claims, (claim) => claim.name)) {
      if (rivals.length === 1) continue;
      const rightful = rivals.filter(({ item }) => hasRight(item, name));
      for (const rival of rivals.filter((claim) => rightful.length !== 1 || claim !== rightful[0])) {
        rival.name = rival.others.next().value ?? name + digest(`${claims.indexOf(rival)}`);
        isSettled = false;
      }
    }
  }
  return claims.map(({ item, name }) => [item, name]);
}

/** Names every operation before any is selected, so that `include` changes no name. */
export function nameEndpoints(endpoints: readonly Endpoint[], report: Report): Named[] {
  const mark = ({ key }: Endpoint): string => capitalized(digest(key));
  const byTag = [...groupBy(endpoints, ({ tags }) => tags[0] ?? "default")];
  const methods = [...groupBy(byTag, ([tag]) => nameTag(tag).slug).values()].flatMap((groups) => {
    const members = groups.flatMap(([, group]) => group);
    const service = nameTag(groups.map(([tag]) => tag).sort()[0]);
    const named = settle(
      members,
      function* (one) {
        const id = byId(one);
        if (id) yield id;
        yield byVerbAndPath(one);
        yield byVerbAndPath(one) + mark(one);
      },
      (one, name) =>
        one.operationId === name ||
        (byId(one) === name && members.every((other) => other === one || byId(other) !== name)),
    );
    return named.map(([endpoint, name]) => ({ ...endpoint, service, name }));
  });

  for (const { operationId, name, verb, path, cursor, isWebhook, service } of methods) {
    if (!operationId || isWebhook || name === camelCase(operationId)) continue;
    report({
      severity: "warning",
      code: "operation-renamed",
      at: cursor.origin,
      message: `the operationId ${JSON.stringify(operationId)} is repeated or cannot name a method`,
      hint: `${verb} ${path} is ${service.typeName}Api.${name}.`,
    });
  }

  return settle(
    methods,
    function* (one) {
      yield capitalized(one.name);
      yield one.service.typeName + capitalized(one.name);
      yield capitalized(one.name) + mark(one);
    },
    () => false,
  ).map(([method, typeName]) => ({ ...method, typeName }));
}
