import { groupBy } from "../../../support/collections.js";
import type { Report } from "../../../support/diagnostics.js";
import { digest } from "../../../support/digest.js";
import { NameScope, type Claim } from "../../../support/names.js";
import type { Endpoint } from "./endpoints.js";
import { warn } from "./source.js";
import { camelCase, capitalized, hasOtherLetters, kebabCase, nameFrom } from "./words.js";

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
  const spelled = hasOtherLetters(tag) || !kebabCase(tag) ? `${nameFrom(tag) || "Tag"} ${digest(tag)}` : tag;
  const typeName = nameFrom(spelled);
  return { typeName: /^\d/.test(typeName) ? `_${typeName}` : typeName, slug: kebabCase(spelled) };
}

/** `GET /pets/{id}` gives `getPetsById`. */
function byVerbAndPath({ verb, path }: Endpoint): string {
  const steps = path.replace(/\{/g, " by ").split("/");
  return camelCase(`${/^[A-Z]/i.test(verb) ? "" : "call "}${verb.toLowerCase()}`) + steps.map(nameFrom).join("");
}

function byId({ operationId = "", isWebhook, path }: Endpoint): string | undefined {
  const name = camelCase(isWebhook ? `${nameFrom(operationId || path)}Webhook` : operationId);
  return /^[a-z]/.test(name) && !RESERVED.has(name) && !hasOtherLetters(operationId) ? name : undefined;
}

/** Names every operation before any is selected, so that `include` changes no name. */
export function nameEndpoints(endpoints: readonly Endpoint[], report: Report): Named[] {
  const byTag = [...groupBy(endpoints, ({ tags }) => tags[0] ?? "default")];
  const methods = [...groupBy(byTag, ([tag]) => nameTag(tag).slug).values()].flatMap((groups) => {
    const service = nameTag(groups.map(([tag]) => tag).sort()[0]);
    return nameMethods(
      groups.flatMap(([, group]) => group),
      service,
      report,
    );
  });
  const claims = methods.map((method) => {
    const name = capitalized(method.name);
    return { method, spellings: [name, method.service.typeName + name, name + markOf(method)] as const };
  });
  return [...new NameScope().settle(claims)].map(([{ method, spellings }, typeName]) => {
    if (typeName !== spellings[0]) {
      const message = `another tag has an operation named ${method.name}, so the types of this one start with ${typeName}`;
      warn(method.cursor, "name-clash", message, "Import them by that name, or give each its own operationId.");
    }
    return { ...method, typeName };
  });
}

function markOf({ key }: Endpoint): string {
  return capitalized(digest(key));
}

interface MethodClaim extends Claim {
  readonly endpoint: Endpoint;
  readonly id: string | undefined;
}

function nameMethods(endpoints: readonly Endpoint[], service: TagNames, report: Report): Omit<Named, "typeName">[] {
  const claims = endpoints.map((endpoint): MethodClaim => {
    const [id, byPlace] = [byId(endpoint), byVerbAndPath(endpoint)];
    const others = [byPlace, byPlace + markOf(endpoint)] as const;
    return { endpoint, id, spellings: id ? [id, ...others] : others };
  });
  const ids = groupBy(claims, ({ id = "" }) => id);
  // An operationId has a right to a name that it spells exactly, or that no other operationId gives.
  const rank = ({ endpoint, id }: MethodClaim, name: string): number =>
    endpoint.operationId === name || (id === name && ids.get(id)?.length === 1) ? 0 : 1;
  return [...new NameScope().settle(claims, rank)].map(([{ endpoint, spellings }, name]) => {
    const { operationId, verb, path, cursor, isWebhook } = endpoint;
    if (!isWebhook && name !== (operationId ? camelCase(operationId) : spellings[0])) {
      report({
        severity: "warning",
        code: "operation-renamed",
        at: cursor.origin,
        message: operationId
          ? `the operationId ${JSON.stringify(operationId)} is repeated or cannot name a method`
          : `more than one method would be named ${spellings[0]}`,
        hint: `${verb} ${path} is ${service.typeName}Api.${name}.`,
      });
    }
    return { ...endpoint, service, name };
  });
}
