import type { Check } from "../engine/rule.js";
import { invalid } from "../engine/verdicts.js";

export const wildcardAlone: Check = ({ size, texts }) =>
  size > 1 && texts.includes("*") && invalid('"*" must stand alone');
