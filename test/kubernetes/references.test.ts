import { readFileSync } from "node:fs";
import { join } from "node:path";
import assert from "node:assert/strict";
import { describeModule } from "../support/declarations.js";
import { generateTargets } from "../support/project.js";
import { shared, sharedSuite } from "../support/shared.js";

const describeFile = (...path) => describeModule(readFileSync(join(...path), "utf8"));

function generated(target, module) {
  return describeFile(generateTargets([{ ...target, out: "out" }]), "out", module);
}

/** Where the reference dropped a description, we keep it. */
function withDroppedDocs(reference, ours) {
  for (const [name, { members }] of Object.entries(reference)) {
    for (const [key, member] of Object.entries(members)) member.doc ||= ours[name].members[key].doc;
  }
  return reference;
}

sharedSuite("the published Kubernetes references", (test) => {
  test("the model", () => {
    const input = [shared("reference", "flux-kustomization.openapi.json")];
    const ours = generated(
      { input, packages: { "io.k8s.": "kubernetes-models" } },
      "kustomize.toolkit.fluxcd.io/v1beta1/KustomizationSpec.ts",
    );
    const reference = describeFile(shared("reference", "kubernetes-model.d.ts"));

    assert.deepEqual(ours.exports, withDroppedDocs(reference.exports, ours.exports));
    const typeImports = ({ imports }) =>
      Object.entries(imports)
        .filter(([name]) => name.startsWith("I"))
        .sort();
    assert.deepEqual(typeImports(ours), typeImports(reference));
  });

  test("the interfaces", () => {
    const input = [shared("corpus", "kubernetes", "swagger-1.9.json")];
    const ours = generated({ input, emit: "interfaces", arrays: "iterable" }, "apiextensions.k8s.io/v1beta1.ts");
    const { imports, exports: expected } = describeFile(shared("reference", "kubernetes-interfaces.d.ts"));

    // Where we differ on purpose.
    for (const kind of ["CustomResourceDefinition", "CustomResourceDefinitionList"]) {
      expected[kind].members.apiVersion.type = '"apiextensions.k8s.io/v1beta1"';
      expected[kind].members.kind.type = `"${kind}"`;
    }
    const trueTypes = {
      JSON: "unknown",
      JSONSchemaPropsOrArray: "JSONSchemaProps | Iterable<JSONSchemaProps>",
      JSONSchemaPropsOrBool: "JSONSchemaProps | boolean",
      JSONSchemaPropsOrStringArray: "JSONSchemaProps | Iterable<string>",
    };
    for (const [name, type] of Object.entries(trueTypes))
      Object.assign(expected[name], { kind: "TypeAliasDeclaration", type, members: {} });
    // The reference was made from a later patch release, whose description has a second sentence.
    const { validation } = expected.CustomResourceDefinitionSpec.members;
    validation.doc = validation.doc.replace(/ This field is alpha-level.*/, "");

    assert.deepEqual(ours.exports, expected);
    assert.deepEqual(ours.imports, imports);
  });
});
