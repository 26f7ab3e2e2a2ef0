import type { FacadeChoice, FacadeClass, Sender } from "./facade.js";
import type { ConnectionInfo } from "./login.js";

/** For each facade that was asked for, the union of its versions. It is absent when the controller offers none. */
export type Facades<Choice extends FacadeChoice> = {
  readonly [Each in Choice as Key<NameOf<Each>>]?: FacadeOf<Each>;
};

export type FacadeOf<Choice> = Instance<ClassesOf<Choice>>;

type NameOf<Choice> = Choice extends FacadeClass
  ? Choice["NAME"]
  : Choice extends { readonly name: infer Name extends string }
    ? Name
    : never;

type ClassesOf<Choice> = Choice extends { readonly versions: readonly (infer Class)[] } ? Class : Choice;

type Instance<Class> = Class extends FacadeClass & (new (...args: never) => infer Made)
  ? Made extends { readonly VERSION: infer Version }
    ? number extends Version
      ? Made & { readonly VERSION: Class["VERSION"] }
      : Made
    : Made
  : never;

/** What `keyOf` returns. */
type Key<Name extends string> = Name extends `${infer First}${infer Rest}`
  ? First extends Lowercase<First>
    ? Name
    : `${Lowercase<First>}${LowerAcronym<Rest>}`
  : Name;

type LowerAcronym<Text extends string> = Text extends `${infer First}${infer Second}${infer Rest}`
  ? First extends Lowercase<First>
    ? Text
    : Second extends Lowercase<Second>
      ? Text
      : `${Lowercase<First>}${LowerAcronym<`${Second}${Rest}`>}`
  : Text;

/** As jujulib spells it: `Client` is `client`, and `SSHClient` is `sshClient`. */
function keyOf(name: string): string {
  return name.replace(/^\p{Lu}+(?=\p{Lu})|^\p{Lu}/u, (capitals) => capitals.toLowerCase());
}

export function classesOf(choice: FacadeChoice): readonly FacadeClass[] {
  return typeof choice === "function" ? [choice] : choice.versions;
}

export function offeredVersions(info: ConnectionInfo, facade: string): number[] {
  return (info.facades ?? []).flatMap(({ name, versions }) => (name === facade ? (versions ?? []) : []));
}

/** An instance of the highest version of each facade that both sides have. */
export function negotiate<Choice extends FacadeChoice>(
  choices: readonly Choice[],
  transport: Sender,
  info: ConnectionInfo,
): Facades<Choice> {
  const lowestFirst = choices
    .flatMap(classesOf)
    .filter(({ NAME, VERSION }) => offeredVersions(info, NAME).includes(VERSION))
    .sort((a, b) => a.VERSION - b.VERSION);
  const highest = new Map(lowestFirst.map((Class) => [keyOf(Class.NAME), Class]));
  const made = [...highest].map(([key, Class]) => [key, Reflect.construct(Class, [transport, info])]);
  return Object.fromEntries(made) as Facades<Choice>;
}
