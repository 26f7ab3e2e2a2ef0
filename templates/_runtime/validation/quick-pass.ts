import { Checker } from "./check.js";
import { isObject, isOwn, typeOf, type Json } from "./json.js";
import { Node } from "./node.js";
import { objectMeta } from "./object-meta.js";
import { checkEnvelope, isCreatedAsItIs } from "./resource.js";

/** Anything deeper, or a cycle, is left to the full check. So is a value that shares its parts without end. */
const MAX_DEPTH = 100;
const MAX_STEPS = 100_000;

const ANYTHING = /* @__PURE__ */ Node.of({ preservesUnknown: true });

/**
 * Most objects are plain JSON that the server takes as it stands, and one walk can show that where the full check takes
 * two. `false` only means that the walk met something else: a fault, a default to fill in, a rule, a `Date`.
 */
export function passesQuickly(value: unknown, node: Node): boolean {
  const walk = new Walk(node);
  try {
    if (!walk.fits(value, node, 0) || !isObject(value)) return false;
  } catch {
    // A getter threw, and the full check will say where.
    return false;
  }
  const { causes, ruleTargets } = walk.checker;
  const { resource } = node;
  if (resource) {
    if (!isCreatedAsItIs(value, node, resource)) return false;
    checkEnvelope(value, node, resource, causes);
  }
  return causes.length === 0 && ruleTargets.length === 0;
}

class Walk {
  /** Holds values to their constraints. Its causes have no paths, and are only counted. */
  readonly checker: Checker;
  #steps = 0;
  #droppedNulls = 0;

  constructor(root: Node) {
    this.checker = new Checker(root);
  }

  fits(value: unknown, schema: Node, depth: number): value is Json {
    if (value === null) return schema === ANYTHING;
    const droppedBefore = this.#droppedNulls;
    let node = schema;
    if (typeof value === "object") {
      if (node.hasRules || depth > MAX_DEPTH || ++this.#steps > MAX_STEPS) return false;
      const isList = Array.isArray(value);
      if (node.hasVariants) node = node.variantFor(isList ? [] : {});
      if (!(isList ? this.#listFits(value, node, depth + 1) : this.#objectFits(value, node, depth + 1))) return false;
    } else if (typeof value === "string" || typeof value === "boolean" || isFinite(value)) {
      node = node.variantFor(value);
      if (!node.admits(typeOf(value))) return false;
    } else return false;
    if (!node.isConstrained) return true;
    // A constraint must not see a null that the server drops. Without a type, a format has its own idea of what fits.
    if (this.#droppedNulls > droppedBefore || node.types.length === 0) return false;
    // It has proved to be JSON.
    this.checker.checkConstraints(value as Json, node);
    return true;
  }

  #listFits(list: readonly unknown[], node: Node, depth: number): boolean {
    const items = node.children.items ?? (node.preservesUnknown ? ANYTHING : undefined);
    if (!items || !node.admits("array") || Object.getPrototypeOf(list) !== Array.prototype) return false;
    for (let index = 0; index < list.length; index++) if (!this.fits(list[index], items, depth)) return false;
    return true;
  }

  #objectFits(object: object, node: Node, depth: number): boolean {
    if (!isPlain(object) || !node.admits("object")) return false;
    const { properties, values, expected } = node.children;
    for (const key in object) {
      if (!isOwn(object, key)) continue;
      const value = object[key];
      const child = properties.get(key) ?? values ?? (node.preservesUnknown ? ANYTHING : undefined);
      if (!child) return false;
      if (typeof value === "string" && child.takesAnyString) continue;
      if (value === null && child !== ANYTHING) {
        if (expected.includes(key) || child.nullable || child.default !== undefined || node.dialect === "unpruned")
          return false;
        this.#droppedNulls++;
      } else if (node.isCustomResource && key === "metadata") {
        if (saysMore(child) || !this.fits(value, Node.of(objectMeta), depth)) return false;
      } else if (!this.fits(value, child, depth)) return false;
    }
    for (const key of expected) if (!isOwn(object, key)) return false;
    return true;
  }
}

/** Whether a CRD makes demands of its own on `metadata`. */
function saysMore({ isConstrained, children }: Node): boolean {
  return isConstrained || children.expected.length > 0 || children.properties.size > 0;
}

function isFinite(value: unknown): value is number {
  return Number.isFinite(value);
}

function isPlain(object: object): object is Record<string, unknown> {
  return Object.getPrototypeOf(object) === Object.prototype;
}
