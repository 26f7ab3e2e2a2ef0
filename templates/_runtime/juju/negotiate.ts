import type { Facade, Sender } from "./facade.js";
import type { ConnectionInfo } from "./login.js";

interface FacadeClass {
  readonly NAME: string;
  readonly VERSION: number;
  new (transport: Sender, info: ConnectionInfo): Facade;
}

/** The default export of a facade's `index.ts`, or the class of one version. */
export type FacadeChoice = FacadeClass | { readonly name: string; readonly versions: readonly FacadeClass[] };

/** For each facade that was asked for, the union of its versions. It is absent when the controller offers none. */
export type Facades<Choice extends FacadeChoice> = {
  readonly [Each in Choice as Key<NameOf<Each>>]?: Instance<ClassesOf<Each>>;
};

type NameOf<Choice> = Choice extends FacadeClass
  ? Choice["NAME"]
  : Choice extends { readonly name: infer Name extends string }
    ? Name
    : never;

type ClassesOf<Choice> = Choice extends { readonly versions: readonly (infer Class)[] } ? Class : Choice;

type Instance<Class> = Class extends FacadeClass
  ? number extends InstanceType<Class>["VERSION"]
    ? InstanceType<Class> & { readonly VERSION: Class["VERSION"] }
    : InstanceType<Class>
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

/** An instance of the highest version of each facade that both sides have. */
export function negotiate<Choice extends FacadeChoice>(
  choices: readonly Choice[],
  transport: Sender,
  info: ConnectionInfo,
): Facades<Choice> {
  const isOffered = ({ NAME, VERSION }: FacadeClass): boolean =>
    (info.facades ?? []).some(({ name, versions }) => name === NAME && versions?.includes(VERSION));
  const lowestFirst = choices
    .flatMap((choice: FacadeChoice) => (typeof choice === "function" ? [choice] : choice.versions))
    .filter(isOffered)
    .sort((a, b) => a.VERSION - b.VERSION);
  const highest = new Map(lowestFirst.map((Class) => [keyOf(Class.NAME), Class]));
  return Object.fromEntries([...highest].map(([key, Class]) => [key, new Class(transport, info)])) as Facades<Choice>;
}
