import { trimSpace } from "../../templates/_runtime/validation/text.js";
import { Budget, type Repeats } from "./budget.js";
import { checkExpression } from "./cel/check.js";
import { Declared } from "./cel/declared.js";
import { follow } from "./field-paths.js";
import { EMBEDDED, LIST_TYPE, RULES } from "./keywords.js";
import type { Part } from "./part.js";

const REASONS = ["FieldValueDuplicate", "FieldValueForbidden", "FieldValueInvalid", "FieldValueRequired"];

/** Earlier releases drop `optionalOldSelf`. */
const OPTIONAL_OLD_SELF_FROM = 30;

/** Judges the rules of a structural schema, and says whether all of them compile. */
export function checkRules(root: Part, minor: number): boolean {
  const budget = new Budget(minor);
  let allCompile = true;

  function visit(schema: Part, repeats: Repeats): void {
    if (schema.isSet(RULES)) {
      const self = Declared.of(schema, schema === root || schema.isSet(EMBEDDED));
      if (!self) schema.refuse(RULES, "a rule cannot see a value that has no type");
      for (const rule of schema.children(RULES)) {
        checkEntry(rule, schema);
        allCompile = self !== undefined && compile(rule, self, repeats) && allCompile;
      }
    }
    const inner = schema.has("items") || schema.has("additionalProperties") ? [...repeats, schema] : repeats;
    for (const [, property] of schema.properties) visit(property, inner);
    for (const child of [schema.child("items"), schema.child("additionalProperties")]) if (child) visit(child, inner);
  }

  function compile(rule: Part, self: Declared, repeats: Repeats): boolean {
    const mayBeOptional = minor >= OPTIONAL_OLD_SELF_FROM && rule.has("optionalOldSelf");
    const context = { self, minor, isOldSelfOptional: mayBeOptional && rule.isSet("optionalOldSelf") };
    for (const [key, type] of [["rule", "bool"] as const, ["messageExpression", "string"] as const]) {
      const checked = trimSpace(rule.text(key)) ? checkExpression(rule.text(key), type, context) : undefined;
      if (checked === undefined) continue;
      if (typeof checked === "string") {
        rule.refuse(key, checked);
        return false;
      }
      budget.spend({ rule, key, tree: checked.tree, self, repeats: key === "rule" ? repeats : [] });
      if (key === "rule" && checked.usesOldSelf) checkTransition(rule, repeats);
      else if (key === "rule" && mayBeOptional) rule.refuse("optionalOldSelf", "the rule does not use oldSelf");
    }
    return true;
  }

  visit(root, []);
  budget.checkTotal(root);
  return allCompile;
}

function checkEntry(rule: Part, schema: Part): void {
  const [source = "", message = ""] = ["rule", "message"].map((key) => trimSpace(rule.text(key)));
  if (!source) rule.require("rule");
  else if (rule.isSet("message") && !message) rule.refuse("message", "must not be blank");
  else if (/[\n\r]/.test(message)) rule.refuse("message", "must be one line");
  else if (/[\n\r]/.test(source) && !message) rule.require("message", "a rule of several lines needs a message");
  if (rule.isSet("messageExpression") && !trimSpace(rule.text("messageExpression")))
    rule.require("messageExpression", "must not be blank");
  rule.allow("reason", REASONS);
  const target = rule.isSet("fieldPath") && follow(schema, rule.text("fieldPath"));
  if (typeof target === "string") rule.refuse("fieldPath", target);
}

/** Only keys tell the server which old item of a list belongs to a new one. */
function checkTransition(rule: Part, repeats: Repeats): void {
  const list = repeats.find((schema) => schema.has("items") && schema.text(LIST_TYPE) !== "map");
  if (!list) return;
  const advice = `Give it ${LIST_TYPE}: map and keys, or move the rule up to the list`;
  rule.refuse("rule", `oldSelf cannot be used inside the list ${list.fieldName}, which has no keys. ${advice}`);
}
