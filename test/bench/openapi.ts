import { corpusDocuments, gitHub, readDocument, stripe } from "../openapi/support/documents.js";
import { generate, loadModels, placesOf } from "../openapi/support/generated.js";
import { probesOf } from "../openapi/support/measure.js";
import { inTurn } from "./measure.js";
import { row } from "./report.js";

/** A job that gives the CPU time that one validation takes. */
const validating = (trials) => () => {
  const started = process.cpuUsage();
  const spent = () => process.cpuUsage(started).user / 1e6;
  let count = 0;
  for (; spent() < 0.3; count += trials.length * 10) {
    for (let round = 0; round < 10; round++) for (const { validator, value } of trials) validator.validate(value);
  }
  return { seconds: spent() / count };
};

/** Valid values of 100 of a document's schemas, and a function that times both validators on some of them. */
async function contest({ path }) {
  const document = readDocument(path);
  const { probes, judge } = probesOf(document, { schemas: 100, draws: 5 });
  const drawn = probes.filter(({ isValid, mutation, value }) => isValid && !mutation && value !== null);
  const names = [...new Set(drawn.map(({ name }) => name))];
  const models = await loadModels(generate(path).dir, placesOf(document, names));
  const time = (job, values, limit) => {
    const jobs = [(name) => models.get(name), (name) => ({ validate: judge.compile(name) })].map((validatorOf) =>
      validating(values.map(({ name, value }) => ({ validator: validatorOf(name), value }))),
    );
    // Both are timed once the engine has optimised them.
    inTurn(jobs, 3);
    const [our, their] = inTurn(jobs);
    const rate = (result) => `${Math.round(1 / result.seconds).toLocaleString("en-US")} a second`;
    row(job, `Ajv, compiled: ${rate(their)}`, rate(our), { value: their.ratio, limit });
  };
  // As they would come from the wire.
  return { values: JSON.parse(JSON.stringify(drawn)), time };
}

export async function plainValidation() {
  const docker = await contest(corpusDocuments().find(({ name }) => name === "docker"));
  // Ajv's best case: the engine fits its code to the one layout of object that it meets.
  const one = docker.values.find(({ name }) => name === "Mount");
  docker.time("Validating one value of Docker's `Mount`, over and over", Array(500).fill(one));
  docker.time("Validating values of 100 of Docker's schemas", docker.values, 2);
  for (const [label, document] of Object.entries({ GitHub: gitHub(), Stripe: stripe() })) {
    const { values, time } = await contest(document);
    time(`The same for ${label}`, values, 2);
  }
}
