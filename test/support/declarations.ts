import { Node, Project } from "ts-morph";

const words = (text) => text.replace(/\s+/g, " ").trim();

/** The prose of a node's doc comment, without its stars, its line breaks or the tags that we add. */
function docOf(node) {
  const comment = node.getJsDocs().at(-1)?.getText() ?? "";
  const lines = comment
    .slice(3, -2)
    .split("\n")
    .map((line) => line.replace(/^\s*\* ?/, ""));
  return words(lines.filter((line) => !/^\s*@(default|deprecated)\b/.test(line)).join(" "));
}

/**
 * What a module declares, with its layout and its local names for imports taken out, so that two can be compared.
 * `exports` is from each exported name to `{ kind, doc, extends, implements, type, members }`.
 */
export function describeModule(text) {
  const file = new Project({ useInMemoryFileSystem: true, skipLoadingLibFiles: true }).createSourceFile(
    "module.ts",
    text,
  );
  const imports = {};
  const importedAs = new Map();
  for (const declaration of file.getImportDeclarations()) {
    for (const named of declaration.getNamedImports()) {
      imports[named.getName()] = declaration
        .getModuleSpecifierValue()
        .replace(/^\.\/\.\./, "..")
        .replace(/\.js$/, "");
      importedAs.set(named.getAliasNode()?.getText() ?? named.getName(), named.getName());
    }
  }
  const typeOf = (node) =>
    node && words(node.getText().replace(/[\w$]+/g, (name) => importedAs.get(name) ?? name)).replace(/; \}/g, " }");

  const describeMember = (member) => {
    const name = Node.isConstructorDeclaration(member)
      ? "constructor"
      : Node.isIndexSignatureDeclaration(member)
        ? "[key]"
        : member.getName().replace(/^"(.*)"$/, "$1");
    const parameters = member
      .getParameters?.()
      .map(
        (parameter) =>
          `${parameter.getName()}${parameter.hasQuestionToken() ? "?" : ""}: ${typeOf(parameter.getTypeNode())}`,
      );
    const type = typeOf(member.getTypeNode?.() ?? member.getReturnTypeNode?.());
    return [
      `${member.isStatic?.() ? "static " : ""}${name}`,
      { optional: member.hasQuestionToken?.() ?? false, type, parameters, doc: docOf(member) },
    ];
  };

  const exports = {};
  for (const [name, [node]] of file.getExportedDeclarations()) {
    exports[name] = {
      kind: node.getKindName(),
      doc: docOf(node),
      extends: [node.getExtends?.() ?? []].flat().map(typeOf),
      implements: (node.getImplements?.() ?? []).map(typeOf),
      type: typeOf(node.getTypeNode?.()),
      members: Object.fromEntries((node.getMembers?.() ?? []).map(describeMember)),
    };
  }
  return { imports, exports };
}
