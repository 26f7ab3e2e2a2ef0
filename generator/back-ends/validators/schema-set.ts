import type { Decl } from "../../graph/decl.js";
import { lookUp, type Graph } from "../../graph/graph.js";
import { findTwins } from "../../graph/twins.js";
import type { DeclId } from "../../graph/type.js";
import type { Checks } from "./checks.js";
import { render, type Code, type Name } from "./code.js";
import { definitionShape } from "./shapes.js";

/** The heavy parts of the runtime. A module that can do without one must not import it. */
export type Need = "patterns" | "rules";

/** One schema to print, which serves every nested definition that has the same shape. */
export interface NamedSchema {
  /** The first definition that it serves. It takes its name and place from this one, and its key is this one's id. */
  readonly definition: Decl;
  readonly code: Code;
  readonly uses: ReadonlySet<string>;
  /** Its own, and those of all that it refers to. */
  readonly needs: Set<Need>;
  /** Whether it serves definitions of more than one kind. */
  isShared: boolean;
}

/** The schemas of some definitions, and of all that those refer to. */
export class SchemaSet {
  readonly schemas = new Map<string, NamedSchema>();
  readonly #graph: Graph;
  readonly #minor: number;
  readonly #checks: Checks;
  readonly #keys = new Map<string, string>();
  readonly #byText = new Map<string, NamedSchema>();
  readonly #topLevel = new Set<Decl>();

  constructor(graph: Graph, wanted: readonly DeclId[], minor: number, checks: Checks) {
    this.#graph = graph;
    this.#minor = minor;
    this.#checks = checks;
    for (const id of wanted) this.keyOf(id);
    // Top-level definitions may form cycles and long chains, so they wait here. The loop sees what it adds.
    for (const definition of this.#topLevel) this.#add(definition);
    this.#spreadNeeds();
  }

  keyOf(id: DeclId): string {
    const definition = lookUp(this.#graph.decls, id);
    const { nestedIn } = definition;
    if (!nestedIn) {
      this.#topLevel.add(definition);
      return id;
    }
    // Twins are worked out once in each kind, which is enough to find what kinds share.
    const twins = `${nestedIn.root} ${findTwins(this.#graph).get(id)}`;
    let key = this.#keys.get(twins);
    if (key === undefined) this.#keys.set(twins, (key = this.#add(definition)));
    return key;
  }

  #add(definition: Decl): string {
    const code = definitionShape({
      definition,
      origin: definition.origin,
      minor: this.#minor,
      checks: this.#checks,
      typeOf: (id) => lookUp(this.#graph.decls, id).type,
      schemaOf: (id) => ({ schema: this.keyOf(id) }),
    });
    const [uses, needs] = [new Set<string>(), new Set<Need>()];
    const text = render(code, (name: Name) => {
      if ("schema" in name) uses.add(name.schema);
      else if (name.module.startsWith("cel/")) needs.add("rules");
      if ("module" in name && /^pattern$|\/regex$/.test(name.module)) needs.add("patterns");
      return JSON.stringify(name);
    });
    const twin = definition.nestedIn && this.#byText.get(text);
    if (twin) {
      twin.isShared ||= twin.definition.nestedIn?.root !== definition.nestedIn?.root;
      return twin.definition.id;
    }
    const schema = { definition, code, uses, needs, isShared: false };
    if (definition.nestedIn) this.#byText.set(text, schema);
    this.schemas.set(definition.id, schema);
    return definition.id;
  }

  #spreadNeeds(): void {
    for (let changed = true; changed;) {
      changed = false;
      for (const { uses, needs } of this.schemas.values()) {
        const before = needs.size;
        for (const key of uses) for (const need of lookUp(this.schemas, key).needs) needs.add(need);
        changed ||= needs.size > before;
      }
    }
  }
}
