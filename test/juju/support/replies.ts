import { readJson, shared } from "../../support/shared.js";

function reply(name, release, version, type) {
  const [facade, , method] = name.split(".");
  const { response } = readJson(shared("corpus", "juju", "responses", `${name}.json`));
  return {
    name,
    release,
    facade,
    version,
    method,
    type,
    response,
    module: `${facade.toLowerCase()}/${facade}V${version}`,
  };
}

/** The replies recorded from real controllers, each with the schema that describes it. */
export const recordedReplies = () => [
  reply("Client.v7.FullStatus", "3.3", 7, "FullStatus"),
  reply("Client.v8.FullStatus", "3.6.14", 8, "FullStatus"),
  reply("Action.v6.ApplicationsCharmsActions", "2.9.43", 7, "ApplicationsCharmActionsResults"),
];
