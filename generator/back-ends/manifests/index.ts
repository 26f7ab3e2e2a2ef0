import { type ExportDeclarationStructure, StructureKind, VariableDeclarationKind } from "ts-morph";
import type { Options } from "../../config/options.js";
import { ModuleScope } from "../../printing/module-scope.js";
import { isOutputPath } from "../../printing/paths.js";
import type { Statement } from "../../printing/statement.js";
import { sortBy } from "../../support/collections.js";
import type { BackEnd } from "../back-end.js";
import { layoutOf, type Placed } from "../layout/index.js";
import { modelModule } from "../models/runtime.js";

const PATH = "manifests.ts";

/** YAML in and out, and the way from an object to its generated kind. */
export const printManifests: BackEnd = (graph, options, report) => {
  const hasClasses = options.emit === "models";
  const placed = [...layoutOf(graph, options).values()];
  const kinds = sortBy(
    placed.filter(({ definition, module }) => definition.resource && isOutputPath(module)),
    ({ module, inPackage }) => `${module} ${inPackage}`,
  );
  const rival = placed.find(({ module }) => module.toLowerCase() === PATH);
  if (rival) {
    const { name, origin: at } = rival.definition;
    const hint = "Generate it in a target without --manifests.";
    report({ severity: "error", code: "path-clash", at, message: `${name} belongs in ${PATH} too`, hint });
    return [];
  }
  if (kinds.length === 0) {
    const message = `${PATH} is left out, as no Kubernetes kind is generated`;
    report({ severity: "warning", code: "no-kinds", message, hint: "Ask for it only in a target that has kinds." });
    return [];
  }

  const scope = new ModuleScope(PATH, ["AnyKind", "AnyObject", "KINDS", "kindOf"]);
  const from = (module: string, isTypeOnly: boolean, name: string): ExportDeclarationStructure => ({
    kind: StructureKind.ExportDeclaration,
    moduleSpecifier: scope.reexport(`_runtime/manifests/${module}`),
    isTypeOnly,
    namedExports: [name],
  });
  const shapes = kinds.map(({ module, inKind, inPackage }) =>
    scope.importType(module, hasClasses ? `I${inKind}` : inPackage),
  );
  return [
    scope.print([
      from("parse.ts", true, "Manifest"),
      from("parse.ts", false, "parseManifests"),
      from("to-yaml.ts", false, "toYaml"),
      {
        kind: StructureKind.TypeAlias,
        name: "AnyObject",
        isExported: true,
        docs: ["An object of any generated kind."],
        type: shapes.join("\n  | "),
      },
      ...(hasClasses ? declareKindOf(kinds, scope, options) : []),
    ]),
  ];
};

function declareKindOf(kinds: readonly Placed[], scope: ModuleScope, options: Options): Statement[] {
  const classes = kinds.map(({ module, inKind }) => scope.importValue(module, inKind));
  const dialects = kinds.map(({ definition }) => definition.dialect);
  const value = { name: "value", type: "unknown" };
  const how = (): { name: string; isRestParameter: true; type: string } => ({
    name: "options",
    isRestParameter: true,
    type: `${scope.global("Parameters")}<${scope.importType(modelModule(options, dialects), "Model")}<AnyObject>["validate"]>`,
  });
  const validating = options.validate
    ? [
        { name: "validate", isStatic: true, parameters: [value, how()], returnType: "void" },
        { name: "validate", parameters: [how()], returnType: "void" },
      ]
    : [];
  return [
    {
      kind: StructureKind.Class,
      name: "AnyKind",
      hasDeclareKeyword: true,
      docs: ["What every kind's class has. A union of the classes could be neither called nor constructed."],
      properties: ["apiVersion", "kind", "plural", "scope"].map((name, index) => ({
        name,
        isStatic: true,
        isReadonly: true,
        hasQuestionToken: index > 1,
        type: name === "scope" ? '"Namespaced" | "Cluster"' : "string",
      })),
      ctors: [{ parameters: [{ name: "data", hasQuestionToken: true, type: "object" }] }],
      methods: [
        { name: "is", isStatic: true, parameters: [value], returnType: "value is AnyObject" },
        ...validating,
        { name: "toJSON", returnType: "AnyObject" },
      ],
    },
    {
      kind: StructureKind.VariableStatement,
      declarationKind: VariableDeclarationKind.Const,
      declarations: [
        {
          name: "KINDS",
          type: "readonly (typeof AnyKind)[]",
          initializer: `[\n${classes.map((name) => `${name},\n`).join("")}]`,
        },
      ],
    },
    {
      kind: StructureKind.Function,
      name: "kindOf",
      isExported: true,
      docs: ["The generated class for a value's `apiVersion` and `kind`."],
      parameters: [value],
      returnType: "typeof AnyKind | undefined",
      statements: ["return KINDS.find((kind) => kind.is(value));"],
    },
  ];
}
