// Asks a real server which names each of its kinds refuses, and writes names.jsonl.
//
//   test/support/with-apiserver node --import tsx test/built-in/record-names.ts
import { writeFileSync } from "node:fs";
import { NAMES, NAMES_RECORDING, named } from "./cases.js";
import { connect } from "./server.js";

const server = connect("default");
const { groups } = (await server.get("/apis")).body;
const lines = [];
for (const apiVersion of [
  "v1",
  ...groups.flatMap(({ versions }) => versions.map(({ groupVersion }) => groupVersion)),
]) {
  const { resources } = (await server.get(`/${apiVersion === "v1" ? "api" : "apis"}/${apiVersion}`)).body;
  const stored = resources.filter(
    ({ name, verbs }) => !name.includes("/") && ["create", "get"].every((verb) => verbs.includes(verb)),
  );
  for (const { kind } of stored) {
    const refused = [];
    for (const name of NAMES) {
      // The object has nothing but a name, so only what the server says of that counts.
      const { body } = await server.tryCreate(named(apiVersion, kind, name));
      if (body.details?.causes?.some(({ field }) => /^(metadata\.)?name$/.test(field))) refused.push(name);
    }
    lines.push(`${JSON.stringify([apiVersion, kind, refused])}\n`);
  }
}
writeFileSync(NAMES_RECORDING, lines.join(""));
