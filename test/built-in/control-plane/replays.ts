import { KINDS } from "../../../generator/validation/built-in.js";
import { readJsonLines } from "../../support/shared.js";
import { CONTROL_PLANE, recordedCases } from "../cases.js";
import { apiVersionOf } from "../fields.js";

/** A line is `[release, apiVersion, base, verdicts]`: each verdict that differs from verdicts.jsonl, or null for none. */
export const REPLAYS = new URL("replays.jsonl", import.meta.url);

/** Every version for which the object's kind is listed. */
export function versionsOf({ apiVersion, kind }) {
  const [group, versions] = KINDS.find(
    (row) => row[2] === kind && row[1].some((version) => apiVersionOf(row[0], version) === apiVersion),
  );
  return versions.map((version) => apiVersionOf(group, version));
}

/** The same object in another version. The one change of shape is that `resource.k8s.io/v1beta1` has no `exactly`. */
export function inVersion(object, apiVersion) {
  const flatten = (_, value) => {
    if (!value?.exactly) return value;
    const { exactly, ...rest } = value;
    return { ...rest, ...exactly };
  };
  const converted = apiVersion === "resource.k8s.io/v1beta1" ? JSON.parse(JSON.stringify(object), flatten) : object;
  return object && { ...converted, apiVersion };
}

/** The recorded cases as each release and version answered them. */
export function replayedCases() {
  const cases = recordedCases(CONTROL_PLANE);
  return readJsonLines(REPLAYS).flatMap(([release, apiVersion, base, verdicts]) =>
    cases
      .filter((found) => found.base === base && verdicts[found.id] !== null)
      .map(({ id, object, old, accepted }) => ({
        id: `${id} in 1.${release} ${apiVersion}`,
        release,
        object: inVersion(object, apiVersion),
        old: old && inVersion(old, apiVersion),
        accepted: verdicts[id] ?? accepted,
        causes: [],
      })),
  );
}
