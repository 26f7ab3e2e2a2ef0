import { parseGoDuration } from "../../formats/duration.js";
import { trimSpace } from "../../../text.js";
import type { Check } from "../engine/rule.js";
import { invalid } from "../engine/verdicts.js";

/** The five parts of a cron line. Names stand for the numbers from `least` on. */
const PARTS = [
  { title: "minute", least: 0, most: 59, names: "" },
  { title: "hour", least: 0, most: 23, names: "" },
  { title: "day of the month", least: 1, most: 31, names: "" },
  { title: "month", least: 1, most: 12, names: "jan feb mar apr may jun jul aug sep oct nov dec" },
  { title: "day of the week", least: 0, most: 6, names: "sun mon tue wed thu fri sat" },
] as const;

const SHORTHANDS = ["@yearly", "@annually", "@monthly", "@weekly", "@daily", "@midnight", "@hourly"];
const SHORT_ZONES = ["CET", "EET", "EST", "GMT", "HST", "MET", "MST", "PRC", "ROC", "ROK", "UCT", "UTC", "WET"];
/** `*`, a value or a range, then perhaps a step. The server ignores the end of a range that starts with `*`. */
const TERM = /^(?:[*?](?:-[^/]*)?|([^-/]+)(?:-([^-/]+))?)(?:\/\+?0*[1-9]\d{0,17})?$/;

function isTerm(term: string, { least, most, names }: (typeof PARTS)[number]): boolean {
  const match = TERM.exec(term);
  if (!match) return false;
  const [, first, last] = match;
  const numberOf = (word: string): number =>
    /^\+?\d+$/.test(word) ? Number(word) : least + names.split(" ").indexOf(word.toLowerCase());
  if (first === undefined) return true;
  const [from, to] = [numberOf(first), numberOf(last ?? first)];
  return least <= from && from <= to && to <= most;
}

export const schedule: Check = ({ text, run, old }) => {
  if (text.includes("TZ") && run.release >= 29 && !old.text.includes("TZ"))
    return invalid("set the time zone in timeZone");
  const line = /^(CRON_)?TZ=/.test(text) ? trimSpace(text.replace(/^\S+/, "")) : text;
  if (line.startsWith("@")) {
    const isKnown = line.startsWith("@every ")
      ? parseGoDuration(line.slice(7)) !== undefined
      : SHORTHANDS.includes(line);
    return !isKnown && invalid('use @hourly, @daily, @weekly, @monthly, @yearly or a form such as "@every 90m"');
  }
  const words = trimSpace(line).split(/\p{White_Space}+/u);
  if (words.length !== PARTS.length) return invalid("give five parts: minute, hour, day, month and day of the week");
  const wrong = PARTS.find((part, index) => words[index]?.split(",").some((term) => term && !isTerm(term, part)));
  return wrong && invalid(`the ${wrong.title} must be *, or values and ranges from ${wrong.least} to ${wrong.most}`);
};

/** JavaScript also knows offsets, Java's three-letter names, and names in the wrong case. Go knows none of these. */
function isTimeZone(name: string): boolean {
  if (/^[A-Z]{3}$/.test(name)) return SHORT_ZONES.includes(name);
  if (!/^[A-Z][-+\w]*(\/[A-Z][-+\w]*)*$/.test(name) || name.startsWith("SystemV/")) return false;
  try {
    const known = new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions().timeZone;
    return known === name || known.toLowerCase() !== name.toLowerCase();
  } catch {
    return false;
  }
}

/** Asking `Intl` costs as much as all the other rules together. There are only some hundred zones to remember. */
const knownZones = new Set<string>();

export const timeZone: Check = ({ text }) => {
  if (!knownZones.has(text) && !isTimeZone(text)) return invalid('use a time zone such as "Europe/Paris"');
  knownZones.add(text);
  return false;
};
