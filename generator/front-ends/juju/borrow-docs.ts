import type { FacadeService } from "../../graph/facade.js";
import type { Docs } from "../../graph/type.js";
import { groupBy } from "../../support/collections.js";
import type { Report } from "../../support/diagnostics.js";

/** Gives facades and methods that have no description the one that `lenders` have under the same name. */
export function borrowDocs(
  facades: readonly FacadeService[],
  lenders: readonly FacadeService[],
  report: Report,
): FacadeService[] {
  const lendersByName = groupBy(lenders.toReversed(), ({ name }) => name);
  const described = facades.map((facade) => {
    const distance = ({ version }: FacadeService): number => Math.abs(version - facade.version);
    const nearestFirst = (lendersByName.get(facade.name) ?? []).toSorted((a, b) => distance(a) - distance(b));
    const borrow = (own: Docs, docsIn: (lender: FacadeService) => Docs | undefined): Docs =>
      own.text ? own : (nearestFirst.map(docsIn).find((docs) => docs?.text) ?? own);
    return {
      ...facade,
      docs: borrow(facade.docs, ({ docs }) => docs),
      operations: facade.operations.map((method) => ({
        ...method,
        docs: borrow(method.docs, ({ operations }) => operations.find(({ name }) => name === method.name)?.docs),
      })),
    };
  });

  const lacking = countUndescribed(facades);
  report({
    severity: "note",
    code: "docs-borrowed",
    message: `found descriptions for ${lacking - countUndescribed(described)} of ${lacking} methods that had none`,
  });
  return described;
}

function countUndescribed(facades: readonly FacadeService[]): number {
  return facades.flatMap(({ operations }) => operations).filter(({ docs }) => !docs.text).length;
}
