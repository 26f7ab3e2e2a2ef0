import { codePointCount } from "../../../text.js";
import { choice } from "../engine/verdicts.js";
import { tokensOf, type Token } from "./tokens.js";

/** The variables that an expression may use. One is `dyn`, or has the listed fields, or is not looked into. */
export type Scope = Readonly<Record<string, "dyn" | readonly string[] | undefined>>;

/** What is plain to see of an expression. Its type is unknown wherever a function or arithmetic decides it. */
interface Reading {
  /** `optional` holds a `dyn`. */
  readonly type?: Token["type"] | "dyn" | "optional";
  readonly isSelection?: boolean;
}

const MAX_DEPTH = 250;
const MAX_LENGTH = 100_000;
const LOGIC = ["||", "&&", "==", "!=", "<", "<=", ">", ">=", "in"];
const ARITHMETIC = ["+", "-", "*", "/", "%"];
const RESERVED = [
  "as",
  "break",
  "const",
  "continue",
  "else",
  "for",
  "function",
  "if",
  "import",
  "let",
  "loop",
  "namespace",
  "package",
  "return",
  "var",
  "void",
  "while",
];
const TYPES = [
  "bool",
  "bytes",
  "double",
  "dyn",
  "int",
  "list",
  "map",
  "null_type",
  "optional_type",
  "string",
  "type",
  "uint",
];
/** The first words of qualified functions and types, such as `sets.contains`. */
const LIBRARIES = ["cel", "format", "google", "ip", "kubernetes", "lists", "net", "optional", "sets", "strings"];
/** The first release that takes a library in a new expression. */
const SINCE: Readonly<Record<string, number>> = { sets: 30, strings: 30, ip: 31, format: 32, lists: 35 };
const ONE_VARIABLE = ["bind", "filter", "map", "optFlatMap", "optMap", "sortBy"];
const TWO_VARIABLES = [
  "all",
  "exists",
  "exists_one",
  "existsOne",
  "transformList",
  "transformMap",
  "transformMapEntry",
];

/** How many of a method's first arguments may declare variables. */
const variablesOf = (method: string): number =>
  TWO_VARIABLES.includes(method) ? 2 : ONE_VARIABLE.includes(method) ? 1 : 0;
const isName = (token: Token | undefined): token is Token =>
  token !== undefined && !token.type && token.text !== "in" && /^[a-z_]/i.test(token.text);

export const isIdentifier = (text: string): boolean =>
  /^[a-z_]\w*$/i.test(text) && ![...RESERVED, "true", "false", "null", "in"].includes(text);

export class ExpressionError extends Error {}

/** Follows CEL's grammar without building a tree, and throws an `ExpressionError` at the first mistake. */
export class Reader {
  readonly #tokens: readonly Token[];
  readonly #scope: Scope;
  readonly #release: number;
  readonly #locals: string[] = [];
  #index = 0;
  #depth = 0;

  constructor(source: string, scope: Scope, release: number) {
    if (codePointCount(source) > MAX_LENGTH) throw new ExpressionError(`it has more than ${MAX_LENGTH} characters`);
    this.#tokens = tokensOf(source);
    this.#scope = scope;
    this.#release = release;
  }

  read(): Reading {
    const reading = this.#expression();
    return this.#peek() ? this.#unexpected() : reading;
  }

  #expression(): Reading {
    if (++this.#depth > MAX_DEPTH) throw new ExpressionError("it is nested too deeply");
    let reading = this.#operations();
    if (this.#take("?")) {
      const first = this.#operations();
      this.#expect(":");
      reading = [first.type, this.#expression().type].includes("dyn") ? { type: "dyn" } : {};
    }
    this.#depth--;
    return reading;
  }

  #operations(): Reading {
    let reading = this.#unary();
    let isLogic = false;
    for (let operator; (operator = this.#take(...LOGIC, ...ARITHMETIC)); this.#unary()) {
      isLogic ||= LOGIC.includes(operator);
      reading = isLogic ? { type: "bool" } : {};
    }
    return reading;
  }

  #unary(): Reading {
    const sign = this.#take("!", "-");
    while (sign && this.#take(sign));
    // A number's own sign may follow a `!`.
    if (this.#peek(1)?.type === "number") this.#take("-");
    const reading = this.#member();
    return sign && reading.type !== "number" ? {} : reading;
  }

  #member(): Reading {
    let reading = this.#primary();
    for (let step; (step = this.#take(".", "["));) {
      const isOptional = this.#take("?");
      const type = reading.type === "dyn" || reading.type === "optional" ? reading.type : undefined;
      const name = step === "." && this.#name();
      if (!name) {
        this.#expression();
        this.#expect("]");
        reading = type === "dyn" && !isOptional ? { type } : {};
      } else if (!isOptional && this.#take("(")) {
        this.#call(variablesOf(name));
        reading = type === "optional" && (name === "orValue" || name === "value") ? { type: "dyn" } : {};
      } else reading = { type: type && isOptional ? "optional" : type, isSelection: !isOptional };
    }
    return reading;
  }

  #primary(): Reading {
    const type = this.#peek()?.type;
    if (type) return (this.#index++, { type });
    const opening = this.#take("(", "[", "{");
    if (opening === "(") {
      const reading = this.#expression();
      this.#expect(")");
      return reading;
    }
    if (opening) return opening === "[" ? this.#collection("]") : this.#collection("}", () => this.#expression());
    this.#take(".");
    const name = this.#name();
    if (!isIdentifier(name)) throw new ExpressionError(`${name} is a reserved word`);
    if (!this.#take("(")) return this.#variable(name);
    if (name !== "has") return this.#call(0);
    if (!this.#expression().isSelection) throw new ExpressionError("has() takes a field, as in has(object.spec)");
    this.#expect(")");
    return { type: "bool" };
  }

  #variable(name: string): Reading {
    const isQualified = this.#peek()?.text === ".";
    if (this.#locals.includes(name) || TYPES.includes(name)) return {};
    if (isQualified && LIBRARIES.includes(name)) return this.#qualified(name);
    const names = Object.keys(this.#scope);
    if (!names.includes(name))
      throw new ExpressionError(`${name} is not declared; the variables here are ${names.join(", ")}`);
    const known = this.#scope[name];
    if (typeof known !== "object") return { type: known };
    const field = this.#peek(1);
    if (isQualified && isName(field) && !known.includes(field.text) && this.#peek(2)?.text !== "(")
      throw new ExpressionError(
        `${name}.${field.text} is not declared${known.length > 0 ? `; use ${choice(known)}` : ""}`,
      );
    return {};
  }

  /** The rest of a qualified name: a function, a type, or a message such as `google.protobuf.Duration{seconds: 1}`. */
  #qualified(library: string): Reading {
    this.#needs(SINCE[library] ?? 0, `the library ${library}`);
    while (this.#peek(2)?.text !== "(" && this.#take(".")) this.#name();
    return this.#take("{") ? this.#collection("}", () => this.#name()) : {};
  }

  #call(variables: number): Reading {
    if (this.#take(")")) return {};
    const outer = this.#locals.length;
    while (this.#locals.length < outer + variables && isName(this.#peek()) && this.#peek(1)?.text === ",") {
      this.#locals.push(this.#name());
      this.#expect(",");
    }
    if (this.#locals.length === outer + 2) this.#needs(33, "a macro with two variables");
    do this.#expression();
    while (this.#take(","));
    this.#expect(")");
    this.#locals.length = outer;
    return {};
  }

  #collection(closing: string, readKey?: () => unknown): Reading {
    // A comma may end the list, and even stand alone in it.
    let mayGoOn = !this.#take(",");
    while (mayGoOn && this.#peek()?.text !== closing) {
      this.#take("?");
      if (readKey) {
        readKey();
        this.#expect(":");
      }
      this.#expression();
      mayGoOn = this.#take(",") !== undefined;
    }
    this.#expect(closing);
    return {};
  }

  #needs(release: number, what: string): void {
    if (this.#release < release) throw new ExpressionError(`${what} needs Kubernetes 1.${release}`);
  }

  #peek(ahead: number = 0): Token | undefined {
    return this.#tokens[this.#index + ahead];
  }

  #take(...texts: string[]): string | undefined {
    const text = this.#peek()?.text;
    return text !== undefined && texts.includes(text) ? (this.#index++, text) : undefined;
  }

  #expect(text: string): void {
    if (!this.#take(text)) this.#unexpected();
  }

  #name(): string {
    const token = this.#peek();
    return isName(token) ? (this.#index++, token.text) : this.#unexpected();
  }

  #unexpected(): never {
    const token = this.#peek();
    if (!token) throw new ExpressionError("it ends too early");
    const isQuote = token.text === '"' || token.text === "'";
    const what = isQuote
      ? "a string is not closed, or has a bad escape,"
      : `${token.text.slice(0, 20)} is not expected`;
    throw new ExpressionError(`${what} at character ${token.at + 1}`);
  }
}
