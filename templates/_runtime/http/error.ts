/** A failure that was unwrapped, or a reply that does not hold what its type says. */
export class HttpError extends Error {
  override readonly name = "HttpError";
  declare readonly status: number;
  /** What came: parsed JSON, text, a `Blob`, or `undefined` for nothing. */
  declare readonly body: unknown;
  declare readonly response: Response;

  constructor(response: Response, body: unknown, message?: string, options?: { cause: unknown }) {
    super(message, options);
    this.status = response.status;
    this.body = body;
    // Not enumerable, so that a logged error shows no cookie.
    Object.defineProperty(this, "response", { value: response });
  }

  /** Each output folder has its own copy of this class, and a program may catch the errors of several. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (this !== HttpError) return super[Symbol.hasInstance](value);
    return value instanceof Error && value.name === "HttpError" && "response" in value;
  }
}
