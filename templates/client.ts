export { connect, type Connection, type ConnectOptions } from "./_runtime/juju/connect.js";
export { ConnectionError, DischargeRequiredError, JujuError, RedirectError } from "./_runtime/juju/errors.js";
export type { HostPort } from "./_runtime/juju/errors.js";
export type { Request, Sender } from "./_runtime/juju/facade.js";
export type { ConnectionInfo } from "./_runtime/juju/login.js";
export type { FacadeChoice, Facades } from "./_runtime/juju/negotiate.js";
export type { Socket } from "./_runtime/juju/transport.js";
export { watch } from "./_runtime/juju/watch.js";
