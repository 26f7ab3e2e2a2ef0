import type { Bakery } from "./bakery.js";

export interface PasswordLogin {
  /** Such as `admin`, or its tag, `user-admin`. */
  readonly username: string;
  readonly password: string;
}

export interface TokenLogin {
  /** A JWT from the controller's `login-token-refresh-url`, as it is or in base64. */
  readonly token: string;
  readonly username?: string | undefined;
}

export interface BakeryLogin {
  /** Gets the macaroons that the controller asks for. */
  readonly bakery: Bakery;
  /** A local user. Without it, the controller's identity provider says who the user is. */
  readonly username?: string | undefined;
}

export type Credentials = PasswordLogin | TokenLogin | BakeryLogin;

/** Any of them, as the client reads it. */
export interface AnyCredentials {
  readonly username?: string | undefined;
  readonly password?: string | undefined;
  readonly token?: string | undefined;
  readonly bakery?: Bakery | undefined;
}

const JWT = /^eyJ[\w-]*\.[\w-]+\.[\w-]*$/;

/** Juju decodes a token from base64 before it parses it, and no JWT is valid base64. */
export function encodedToken({ token }: AnyCredentials): string | undefined {
  // One that was read from a file ends in a line break.
  const text = token?.trim();
  return text !== undefined && JWT.test(text) ? btoa(text) : text;
}

export function secretsOf(credentials: AnyCredentials): string[] {
  return [credentials.password, encodedToken(credentials), credentials.token?.trim()].flatMap((secret) => secret || []);
}

export function isTag(username: string): boolean {
  return username.startsWith("user-");
}
