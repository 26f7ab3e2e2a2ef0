import { StructureKind, type ImportDeclarationStructure } from "ts-morph";
import { BANNER } from "../support/banner.js";
import { sortBy } from "../support/collections.js";
import { NameScope } from "../support/names.js";
import { pascalCase } from "./identifiers.js";
import type { Module } from "./module.js";
import { specifier } from "./paths.js";
import { printStatements, type Statement } from "./statement.js";

const MAX_LINE = 120;
const ALL = "*";

interface Imported {
  readonly local: string;
  isValue: boolean;
}

/** One file being printed. Back-ends ask it for every name from elsewhere, and its imports follow from that. */
export class ModuleScope {
  readonly path: string;
  readonly #names: NameScope;
  readonly #globals = new Set<string>();
  readonly #reexported = new Set<string>();
  readonly #imports = new Map<string, Map<string, Imported>>();

  /** `declared` is every name that the module itself declares. */
  constructor(path: string, declared: Iterable<string>) {
    this.path = path;
    this.#names = new NameScope(declared);
  }

  /** A global such as `Array`, which a schema's own type may have hidden. */
  global(name: string): string {
    if (this.#globals.has(name)) return name;
    if (this.#names.has(name)) return `globalThis.${name}`;
    this.#globals.add(this.#names.take(name));
    return name;
  }

  /** A free name for a declaration that the module does not export. */
  declare(wanted: string): string {
    return this.#names.take(wanted);
  }

  /** The local name of a type that `module` exports. `module` is a path in the output or an npm specifier. */
  importType(module: string, name: string): string {
    return module === this.path ? name : this.#import(module, name).local;
  }

  /** The same through a namespace, which compiles faster than hundreds of names. */
  importQualified(module: string, name: string): string {
    const namespace = `From${pascalCase(module.replace(/\.ts$/, ""))}`;
    return `${this.#import(module, ALL, namespace).local}.${name}`;
  }

  importValue(module: string, name: string): string {
    if (module === this.path) return name;
    const imported = this.#import(module, name);
    imported.isValue = true;
    return imported.local;
  }

  /** The specifier for an `export ... from` of `module`. */
  reexport(module: string): string {
    this.#reexported.add(module);
    return specifier(this.path, module);
  }

  #import(module: string, name: string, wanted: string = name): Imported {
    const names = this.#imports.get(module) ?? new Map<string, Imported>();
    this.#imports.set(module, names);
    let imported = names.get(name);
    if (!imported) {
      imported = { local: this.#names.take(wanted), isValue: false };
      names.set(name, imported);
    }
    return imported;
  }

  /** Prints the file. `header` is a finished comment that takes the banner's place. */
  print(statements: readonly Statement[], header: string = BANNER): Module {
    const imports = sortBy(this.#imports, ([module]) => module).flatMap(([module, names]) =>
      this.#importsOf(module, names),
    );
    const blocks = [header.trimEnd()];
    let previous: Statement | undefined;
    const all = [...imports, ...statements];
    const texts = printStatements(all);
    for (const [index, statement] of all.entries()) {
      const text = wrapped(statement, texts[index] ?? "");
      const runsOn = previous?.kind === statement.kind && !text.includes("\n") && !blocks.at(-1)?.includes("\n");
      blocks.push(runsOn ? "\n" : "\n\n", text);
      previous = statement;
    }
    return { path: this.path, text: `${blocks.join("")}\n`, imports: [...this.#imports.keys(), ...this.#reexported] };
  }

  /** A namespace and names cannot share a declaration. */
  #importsOf(module: string, names: ReadonlyMap<string, Imported>): ImportDeclarationStructure[] {
    const from = { kind: StructureKind.ImportDeclaration, moduleSpecifier: specifier(this.path, module) } as const;
    const namespaceImport = names.get(ALL)?.local;
    const named = sortBy(names, ([name]) => name).filter(([name]) => name !== ALL);
    const isTypeOnly = named.every(([, { isValue }]) => !isValue);
    const specifiers = named.map(
      ([name, { local, isValue }]) =>
        `${isTypeOnly || isValue ? "" : "type "}${name}${local === name ? "" : ` as ${local}`}`,
    );
    return [
      ...(namespaceImport ? [{ ...from, isTypeOnly: true, namespaceImport }] : []),
      // As one text, since ts-morph makes a writer for each entry.
      ...(named.length > 0 ? [{ ...from, isTypeOnly, namedImports: [specifiers.join(", ")] }] : []),
    ];
  }
}

/** ts-morph keeps the names of an import or export on one line, however many they are. */
function wrapped({ kind }: Statement, text: string): string {
  const listsNames = kind === StructureKind.ImportDeclaration || kind === StructureKind.ExportDeclaration;
  if (!listsNames || text.length <= MAX_LINE) return text;
  return text.replace(/\{ ([^}]+) \}/, (_, names: string) => `{\n  ${names.replaceAll(", ", ",\n  ")},\n}`);
}
