import type { KindCheck } from "../../schema.js";
import { claimDefaults, claimSpec } from "../devices/claim-spec.js";
import { configuration, MAX_ITEMS, selectors } from "../devices/parts.js";
import { immutable } from "../engine/changes.js";
import { judge } from "../engine/kind.js";
import { all, each, spelled, unlessEmpty, type Check } from "../engine/rule.js";
import { forbidden, maxItems } from "../engine/verdicts.js";
import { annotations, labels, subdomain } from "../values/names.js";

export const deviceClass: KindCheck = (request) =>
  judge(request, {
    name: subdomain,
    rules: { spec: { selectors, config: [maxItems(MAX_ITEMS), each(configuration)] } },
  });

export const resourceClaim: KindCheck = (request) =>
  judge(request, {
    defaults: { spec: claimDefaults },
    name: subdomain,
    rules: { spec: claimSpec },
    changes: { spec: immutable() },
  });

const templateMetadata: Check = ({ keys }) => {
  // An empty text is none to Go, and an empty list is still a list.
  const refused: Check = (field) => !field.is("") && forbidden("a template may have only labels and annotations");
  return { ...all(keys, refused), generation: unlessEmpty(refused), uid: spelled("uID", refused), labels, annotations };
};

export const claimTemplate: KindCheck = (request) =>
  judge(request, {
    defaults: { spec: { spec: claimDefaults } },
    name: subdomain,
    rules: { spec: { metadata: templateMetadata, spec: claimSpec } },
    changes: { spec: immutable() },
  });
