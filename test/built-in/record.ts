// Puts edits of each object in a bases.yaml to a real server, as creates and as updates, and writes verdicts.jsonl beside it.
// The edits are a sweep over every value of the object, and those of edits.yaml. Name bases to record only those again.
//
//   test/support/with-apiserver node --import tsx test/built-in/record.ts [BASE...]
import { existsSync, writeFileSync } from "node:fs";
import { readJsonLines } from "../support/shared.js";
import { edited, isStorable, LONG, SETS, shorten } from "./cases.js";
import { recordFields } from "./fields.js";
import { connect } from "./server.js";

const TEXTS = ["", "b", "a.b", "A_b", "a-", "/a", "a/../b", "a b", LONG];
const QUANTITY =
  /(limits|requests|capacity|hard|overhead|podFixed|min|max|default\w*|Ratio)[.[]|(sizeLimit|divisor|verageValue|target\.value|tolerance)$/;
const COUNT_OR_TEXT =
  /(maxSurge|maxUnavailable|minAvailable|targetPort|(httpGet|tcpSocket|gress\[0\]\.ports\[0\])\.port)$/;
const MAP =
  /([lL]abels|annotations|[dD]ata|nodeSelector|spec\.selector|limits|requests|hard|capacity|overhead|podFixed|min|max|parameters)$/;

/** The values to try in place of one. A null removes it. */
function variations(place, value) {
  if (Array.isArray(value)) return [[], [...value, value[0]]];
  if (typeof value === "object") {
    const [first] = Object.values(value);
    const isMap = MAP.test(place) && typeof first === "string" && !place.endsWith("metadata") && !value.scope;
    return [{}, ...(isMap ? ["a b", "b"].map((key) => ({ ...value, [key]: first })) : [])];
  }
  if (typeof value === "boolean") return [!value];
  if (COUNT_OR_TEXT.test(place)) return [-1, 0, 2, 65536, "", "2", "a", "0%", "100%", "101%"];
  if (typeof value === "number") return [-1, 0, value + 1, 101, 3601, 65536];
  if (QUANTITY.test(place)) return ["-1", "0", "1m", "1500m", "8Gi"];
  return /binaryData\.|^data\./.test(place) ? ["", "Yg=="] : TEXTS;
}

function sweep(value, place, found = {}) {
  if (place)
    found[place] = [...(place.endsWith("]") && /\[\d+\]$/.test(place) ? [] : [null]), ...variations(place, value)];
  for (const [key, inner] of typeof value === "object" ? Object.entries(value) : []) {
    if (!place && ["apiVersion", "kind", "metadata"].includes(key)) continue;
    sweep(
      inner,
      Array.isArray(value) || key.includes(".") ? `${place}[${key}]` : place ? `${place}.${key}` : key,
      found,
    );
  }
  return found;
}

function valuesByPlace(name, bases, edits) {
  const metadata = {
    "metadata.name": [null, "a.b", "A_b", "1a", "a".repeat(53), LONG],
    "metadata.finalizers": [["mine"]],
  };
  // One base of each kind is enough for those.
  const isFirst = Object.values(bases).find(({ kind }) => kind === bases[name].kind) === bases[name];
  const places = { ...(isFirst && metadata), ...sweep(bases[name], "") };
  for (const [place, values] of Object.entries(edits?.values ?? {}))
    places[place] = [...(places[place] ?? []), ...values];
  return Object.entries({ ...places, "": [{}, ...(edits?.together ?? [])] });
}

/** The server's answer as text, or nothing if it depends on the cluster or is not about the kind's rules. */
function answerOf({ status, body }, place) {
  if (status === 200 || status === 201) return "";
  if (status !== 422 || /allocat(e |ed)|valid range|not configured|admin-access/.test(body.message)) return undefined;
  return [...new Set(body.details.causes.map((cause) => shorten(cause, place)))].sort().join("; ");
}

/** A few objects make the server's own code panic. It then hangs up, and there is no verdict to record. */
function hungUp(error) {
  if (error.code !== "UND_ERR_SOCKET") throw error;
  return { status: 500 };
}

async function record(name, bases, edits, server) {
  const base = bases[name];
  const lines = valuesByPlace(name, bases, edits).map(([place, values]) => ({
    place,
    values,
    creates: {},
    updates: {},
  }));
  const ask = async (question, place, values, answers) => {
    const replies = await Promise.all(
      values.map((value) => question(edited(base, place ? { [place]: value } : value)).catch(hungUp)),
    );
    for (const [index, reply] of replies.entries()) {
      const answer = answerOf(reply, place);
      if (answer !== undefined) (answers[answer] ??= []).push(values[index]);
    }
  };
  for (const { place, values, creates } of lines) await ask(server.tryCreate, place, values, creates);
  const rows = lines.map(({ place, creates, updates }) => [name, place, creates, updates]);
  if (!isStorable(base)) return rows;
  const stored = await server.apply(base);
  if (stored.status > 201) throw new Error(`${name}: ${stored.body.message}`);
  for (const { place, creates, updates } of lines) {
    // Of the changes that a create accepts, a few show whether the place may change. Those of edits.yaml all count.
    const own = (place ? edits?.values?.[place] : edits?.together) ?? [];
    const values = [...new Set([...(creates[""] ?? []).slice(0, 3), ...own])];
    const keepsName = (value) => place !== "metadata.name" && (place || !("metadata.name" in value));
    await ask(server.tryApply, place, values.filter(keepsName), updates);
  }
  await server.remove(base);
  return rows;
}

const chosen = process.argv.slice(2);
const unknown = chosen.filter((name) => !SETS.some(({ bases }) => name in bases));
if (unknown.length > 0) throw new Error(`no bases.yaml has ${unknown.join(", ")}`);
for (const { bases, edits, recording } of SETS) {
  const [names, editsByBase] = [Object.keys(bases), edits()];
  let lines = existsSync(recording) ? readJsonLines(recording).filter(([base]) => base in bases) : [];
  for (const name of names.filter((name) => chosen.length === 0 || chosen.includes(name))) {
    // Each has a namespace to itself, since a stored quota or range of limits would judge what follows it.
    const server = connect(`${name}-${Date.now()}`);
    await server.prepare();
    lines = [...lines.filter(([base]) => base !== name), ...(await record(name, bases, editsByBase[name], server))];
    lines.sort(([a], [b]) => names.indexOf(a) - names.indexOf(b));
    writeFileSync(recording, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
  }
}
await recordFields(connect("default"));
