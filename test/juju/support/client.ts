import WebSocket from "ws";
import { load } from "../../support/typescript.js";
import { LOGIN } from "./controller.js";
import { EVERYTHING, SAMPLE } from "./sample.js";
import { generated } from "./schema.js";

/** The client and the sample's facades, generated once for every test that runs them. */
export const juju = await load(generated(SAMPLE), EVERYTHING);

/** Connects to one stand-in or to several, with `login` in place of the usual password. */
export const connect = (controllers, options, login = LOGIN) =>
  juju.connect(Array.isArray(controllers) ? controllers.map(({ url }) => url) : controllers.url, {
    ...login,
    facades: [juju.AllWatcher, juju.Application, juju.Client, juju.ModelManager],
    openSocket: (url) => new WebSocket(url),
    ...options,
  });
