import { own, type Operation, type Table } from "./operation.js";
import { isPresent, isRecord, itemsOf, listOf, membersOf, plain, refuse, textOf } from "./values.js";

/** A URL parser resolves `.` and `..` even when they are escaped, and servers drop an empty segment. */
const LEAVES_ITS_PLACE = /^(?:\.|%2e){0,2}$/i;

const escaped = (value: unknown): string => encodeURIComponent(textOf(value));

function fillIn(template: string, { variable }: Operation, values: Table): string {
  return template.replace(/\{([^{}]+)\}/g, (_, name: string) => {
    const value = plain(own(values, name), name);
    const text = isPresent(value) && (variable ? variable(name, value) : itemsOf(value).map(escaped).join());
    return text || refuse(`the path parameter "${name}" is ${text === "" ? "empty" : "missing"}`);
  });
}

export function pathOf(operation: Operation, values: Table): string {
  return (operation.pathname ?? operation.path).replace(/(?:\{[^{}]*\}|[^/])+/g, (template) => {
    const segment = fillIn(template, operation, values);
    if (segment === template || !LEAVES_ITS_PLACE.test(segment)) return segment;
    return refuse(`${template} would be "${segment}", which leads to another endpoint`);
  });
}

/** The style `form`, exploded: a pair for each item of a list, and an object's members under their own names. */
export function exploded(name: string, value: unknown): (readonly [name: string, value: unknown])[] {
  const members = isRecord(value) ? membersOf(value) : [[name, value] as const];
  return members.flatMap(([key, member]) => listOf(member).map((item) => [key, item] as const));
}

/** For a key of `paths` that has a query of its own, which comes first. */
export function afterSearch(
  search: string,
  write: (values: unknown) => string = usualQuery,
): NonNullable<Operation["query"]> {
  return (values, operation, variables) =>
    [fillIn(search, operation, variables), write(values)].filter(Boolean).join("&");
}

export function usualQuery(values: unknown): string {
  const pairs = membersOf(values).flatMap(([name, value]) => exploded(name, value));
  return pairs.map((pair) => pair.map(escaped).join("=")).join("&");
}
