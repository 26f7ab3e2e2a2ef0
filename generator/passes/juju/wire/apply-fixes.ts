import type { Decl } from "../../../graph/decl.js";
import type { Field, ObjectType } from "../../../graph/type.js";
import { groupBy } from "../../../support/collections.js";
import type { Facade } from "../facade.js";
import { addDecls, isStruct, mapDecls, withNote } from "../rewrite.js";
import { declare, type FieldFix, type Fix } from "./fix.js";

/** Every fix is matched against the facade as it came, so none depends on another. */
export function applyFixes(facade: Facade, fixes: readonly Fix[]): Facade {
  const typeFixes = fixes.filter((fix) => "definition" in fix);
  const fieldFixes = groupBy(
    fixes.filter((fix) => "fields" in fix).flatMap((fix) => fix.fields.map((field) => ({ field, fix }))),
    ({ field }) => field,
  );
  const applied = new Set<Fix>();

  function fixDecl(decl: Decl): Decl {
    const { name, type, docs } = decl;
    const fix = typeFixes.find(({ definition, expects }) => definition === name && expects(type, facade.decls));
    if (fix) {
      applied.add(fix);
      return { ...decl, type: fix.becomes ?? type, docs: withNote(docs, fix.note) };
    }
    if (!isStruct(type)) return decl;
    const fields = type.fields.map((field) => {
      const matches = fieldFixes
        .get(field.name)
        ?.filter(({ fix }) => covers(fix, name, type) && (field.required || !fix.onlyRequired))
        .filter(({ fix }) => fix.expects(field.type, facade.decls));
      return matches?.reduce((fixed, { fix }) => fixField(fixed, fix), field) ?? field;
    });
    return { ...decl, type: { ...type, fields } };
  }

  function fixField(field: Field, fix: FieldFix): Field {
    applied.add(fix);
    const type = { ...(fix.becomes ?? field.type), nullable: fix.nullable ?? field.type.nullable };
    return { ...field, type, docs: withNote(field.docs, fix.note) };
  }

  const fixed = mapDecls(facade, fixDecl);
  return addDecls(
    fixed,
    [...applied].flatMap(({ adds = {} }) => declare(adds, facade.origin)),
  );
}

function covers({ in: owners, beside, except }: FieldFix, name: string, { fields }: ObjectType): boolean {
  if (except?.includes(name) || (owners && !Object.hasOwn(owners, name))) return false;
  const sibling = owners?.[name] ?? beside;
  return sibling === undefined || fields.some((field) => field.name === sibling);
}
