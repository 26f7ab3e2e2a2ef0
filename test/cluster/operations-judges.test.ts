import { join } from "node:path";
import createClient from "openapi-fetch";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { generateApis, loadClasses } from "../operations/support/apis.js";
import { BODIES, SWAGGER_BODIES } from "../operations/support/bodies.js";
import { withEnforcer, withPrism } from "../operations/support/servers.js";
import { COLLECTION_CASES, STYLE_CASES, STYLE_DOCUMENTS } from "../operations/support/styles.js";
import { writeFiles } from "../support/project.js";

const test = suite("operations, judged by others' servers");

const WRONG = { string: "red", object: { R: 1, G: 200, B: 150 } };
const ofStyles = (cases) =>
  cases.map(({ title, method, place, value }) => {
    const wrong = Array.isArray(value) ? ["blue", "black", "red"] : WRONG[typeof value];
    return [title, method, { [place]: { color: value } }, { [place]: { color: wrong } }];
  });
const ofBodies = (bodies) =>
  Object.entries(bodies).map(([method, [right, wrong]]) => [method, method, { body: right }, { body: wrong }]);

const note = { title: "a & b", stars: 3 };
const file = new File(["content"], "a.txt", { type: "text/plain" });
const bytes = new Uint8Array([1, 2, 3]);

/** Each call is made with a right value and a wrong one, which shows that the server looks at it. */
const DOCUMENTS = {
  openApi: [
    STYLE_DOCUMENTS.styles,
    BODIES,
    ofStyles(STYLE_CASES),
    ofBodies({
      json: [note, { title: 1 }],
      suffixed: [note, { title: 1 }],
      anyType: [note, { title: 1 }],
      text: ["two\nlines", "one line"],
      bytes: [bytes, undefined],
      image: [new Blob([bytes], { type: "image/png" }), new Blob([bytes], { type: "audio/mpeg" })],
      form: [note, { title: "a", stars: "many" }],
      upload: [{ title: "a", file }, { title: "a" }],
    }),
  ],
  swagger: [
    STYLE_DOCUMENTS.collections,
    SWAGGER_BODIES,
    ofStyles(COLLECTION_CASES),
    ofBodies({
      json: [note, { title: 1 }],
      bytes: [bytes, undefined],
      form: [
        { title: "a & b", stars: 3 },
        { title: "a", stars: "many" },
      ],
      // Prism takes anything for Swagger's multipart, which is sent just as OpenAPI 3's is.
    }),
  ],
};

/** The titles of the calls whose right value a server takes and whose wrong value it refuses. */
async function approved(Api, baseUrl, calls) {
  const api = new Api(createClient({ baseUrl }));
  const titles = [];
  for (const [title, method, right, wrong] of calls) {
    const [taken, refused] = [await api[method](right), await api[method](wrong)];
    if (taken.ok && [415, 422].includes(refused.status)) titles.push(title);
  }
  return titles;
}

/** Prism dies of these. */
const killsPrism = ([title]) => /^path(?!.* text$)/.test(title);

/** Neither server reads these. `test/operations/parameters.test.ts` holds them to the specification's examples. */
const NOT_JUDGED = [
  "query spaceDelimited object",
  "query pipeDelimited object",
  "cookie default list",
  "cookie default object",
];

for (const [name, [styleDocument, bodyDocument, allStyles, bodies]] of Object.entries(DOCUMENTS)) {
  test(`${name}: each style and each kind of body is taken, and a wrong value is refused`, async () => {
    const whole = { ...bodyDocument, paths: { ...bodyDocument.paths, ...styleDocument.paths } };
    const styles = allStyles.filter(([title]) => !NOT_JUDGED.includes(title));
    const isJudged = ([, { get }]) => styles.some(([, method]) => method === get.operationId);
    const paths = Object.fromEntries(Object.entries(styleDocument.paths).filter(isJudged));
    const dir = writeFiles(generateApis({ api: whole }), { "styles.json": { ...styleDocument, paths } });
    const { DefaultApi } = await loadClasses(dir, "api");
    const forPrism = [...styles.filter((call) => !killsPrism(call)), ...bodies];
    const titles = [
      ...(await withPrism(join(dir, "api.json"), (url) => approved(DefaultApi, url, forPrism))),
      ...(await withEnforcer(join(dir, "styles.json"), (url) => approved(DefaultApi, url, styles))),
    ];
    const others = [...styles, ...bodies].map(([title]) => title).filter((title) => !titles.includes(title));
    assert.equal(others, []);
  });
}

test.run();
