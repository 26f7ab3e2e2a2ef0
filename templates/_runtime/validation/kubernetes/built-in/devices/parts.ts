import { isObject } from "../../../json.js";
import { byteLength } from "../../../text.js";
import { expression } from "../expressions/expression.js";
import { always, each, type Check } from "../engine/rule.js";
import { invalid, maxItems, present, required, tooLong } from "../engine/verdicts.js";
import { csiDriverName } from "../storage/drivers.js";

/** The most requests, constraints, selectors or configurations in one list. */
export const MAX_ITEMS = 32;
const MAX_BYTES = 10_240;

const selector: Check = ({ text, run }) => {
  if (byteLength(text) > MAX_BYTES) return tooLong(MAX_BYTES);
  const device = ["driver", "attributes", "capacity", ...(run.release >= 36 ? ["allowMultipleAllocations"] : [])];
  return text.trim() ? expression({ device }, "bool") : invalid("may not be blank");
};

export const selectors: Check = () => [maxItems(MAX_ITEMS), each({ cel: present({ expression: always(selector) }) })];

const parameters: Check = ({ value }) =>
  isObject(value) ? byteLength(JSON.stringify(value)) > MAX_BYTES && tooLong(MAX_BYTES) : invalid("must be an object");

export const configuration: Check = () => ({
  opaque: present({ driver: required(csiDriverName), parameters: present(parameters) }),
});
