import { ApiException } from "@kubernetes/client-node";

/** Why the server refused a request. Aggregated servers and webhooks may give reasons of their own. */
export type Reason =
  | "AlreadyExists"
  | "BadRequest"
  | "Conflict"
  | "Expired"
  | "Forbidden"
  | "Gone"
  | "InternalError"
  | "Invalid"
  | "MethodNotAllowed"
  | "NotAcceptable"
  | "NotFound"
  | "RequestEntityTooLarge"
  | "ServerTimeout"
  | "ServiceUnavailable"
  | "Timeout"
  | "TooManyRequests"
  | "Unauthorized"
  | "UnsupportedMediaType"
  | (string & {});

export interface StatusCause {
  /** Such as `FieldValueRequired` or `FieldManagerConflict`. */
  readonly reason?: string;
  readonly field?: string;
  readonly message?: string;
}

/** The server's account of a failure, or of an eviction or a binding that succeeded. */
export interface Status {
  readonly status?: "Success" | "Failure";
  readonly code?: number;
  readonly reason?: Reason;
  readonly message?: string;
  readonly details?: {
    readonly name?: string;
    readonly group?: string;
    readonly kind?: string;
    readonly causes?: readonly StatusCause[];
    readonly retryAfterSeconds?: number;
  };
}

/** An `ApiException` with its body parsed. `body` is still the text. */
export class ApiError extends ApiException<string> {
  readonly status: Status;
  /** Empty if the server gave none. */
  readonly reason: Reason;
  readonly causes: readonly StatusCause[];

  constructor(code: number, body: string, headers: Record<string, string> = {}) {
    super(code, "Unsuccessful HTTP Request", body, headers);
    this.status = parseStatus(body);
    this.reason = this.status.reason ?? "";
    this.causes = this.status.details?.causes ?? [];
    // The end is worded as in any ApiException, for programs that look for it.
    this.message = `${this.status.message ?? body} (${this.reason && `${this.reason}, `}HTTP-Code: ${code})`;
  }
}

/** Whether the server refused a request: for one of these reasons, if any is given. */
export function isApiError(error: unknown, ...reasons: Reason[]): error is ApiError {
  return error instanceof ApiError && (reasons.length === 0 || reasons.includes(error.reason));
}

/** A request that cannot work, and so was not sent. */
export class UnsentError extends Error {}

function parseStatus(body: string): Status {
  try {
    const parsed: (Status & { kind?: unknown }) | null = JSON.parse(body);
    if (parsed?.kind === "Status") return parsed;
  } catch {
    // A proxy answers in text or HTML.
  }
  return { message: body.trim() };
}
