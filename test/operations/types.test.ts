import { suite } from "uvu";
import * as assert from "uvu/assert";
import { once } from "../support/once.js";
import { readTree, writeFiles } from "../support/project.js";
import { bundle, COMPILERS, mustCompile, typeErrors } from "../support/typescript.js";
import { generateApis, loadClasses, requestOf } from "./support/apis.js";
import {
  body,
  FILE,
  INTEGER,
  listOf,
  objectOf,
  openApi,
  operation,
  parameter,
  ref,
  reply,
  STRING,
} from "./support/documents.js";

const test = suite("operations: types");

const ID = { type: "integer", readOnly: true };
const pets = (name, rest) => operation(name, { tags: ["pet store"], ...rest });
const api = {
  ...openApi(
    {
      "/owners/{owner}/pets": {
        parameters: [parameter("path", "owner", STRING, { description: "Whose pets.\n\nMore on that." })],
        get: pets("list-pets", {
          summary: "Lists pets.",
          description: "Oldest first. */ stays text.",
          parameters: [
            parameter("query", "limit", INTEGER, { description: "How many.", deprecated: true }),
            parameter("header", "Authorization", STRING, { required: true }),
          ],
          responses: {
            200: reply(listOf(ref("Pet"))),
            404: reply(objectOf({ missing: STRING }, ["missing"])),
            "4XX": reply(objectOf({ invalid: STRING }, ["invalid"])),
            default: ref("Problem", "responses"),
          },
        }),
      },
      "/pets": {
        post: pets("addPet", { ...body(ref("Pet")), deprecated: true, responses: { 201: reply(ref("Pet")) } }),
      },
      "/dogs": { put: pets("putDog", body(ref("Dog"))) },
      "/either": { put: pets("putEither", body({ oneOf: [ref("Stored"), objectOf({ id: STRING }, ["id"])] })) },
      "/photo": { post: pets("upload", body(objectOf({ file: FILE }, ["file"]), "multipart/form-data")) },
      "/report": {
        get: pets("report", {
          responses: {
            default: { description: "", content: { "text/csv": {}, "application/json": { schema: ref("Response") } } },
          },
        }),
      },
    },
    {
      schemas: {
        Pet: objectOf(
          {
            id: ID,
            name: STRING,
            owner: ref("Owner"),
            litter: listOf(ref("Pet")),
            toys: { additionalProperties: ref("Stored"), type: "object" },
          },
          ["id", "name"],
        ),
        Owner: objectOf({ id: ID, password: { type: "string", writeOnly: true } }, ["id", "password"]),
        Stored: objectOf({ id: ID }),
        Dog: { allOf: [ref("Stored"), objectOf({ breed: STRING }), { required: ["id", "breed"] }] },
        Response: objectOf({ rows: INTEGER }, ["rows"]),
      },
      responses: { Problem: reply(objectOf({ title: STRING }, ["title"])) },
    },
    "3.1.0",
  ),
  webhooks: { newPet: { post: body(ref("Pet")) } },
};

const RIGHT = `
import createClient, { type Middleware } from "openapi-fetch";
import type { paths, webhooks } from "./api/paths.js";
import type { PetStoreApi } from "./api/operations/pet-store.js";
type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
const is = <Expected>() => <Actual>(_: Actual, ..._same: Same<Actual, Expected> extends true ? [] : [never]) => {};
declare const pets: PetStoreApi;

const listed = await pets.listPets({ path: { owner: "a" }, query: { limit: 1 }, signal: AbortSignal.timeout(1) });
if (listed.ok) is<number | undefined>()(listed.data[0]?.id);
else if (listed.status === 404) is<string>()(listed.error.missing);
else if (listed.status === 409) is<string>()(listed.error.invalid);
else if (listed.status === 503) is<string>()(listed.error.title);
const { data, error } = await pets.listPets({ path: { owner: "a" } });
if (error) throw error;
for (const { toys: _, ...pet } of data) await pets.addPet({ body: { ...pet, owner: { password: "" }, litter: [] } });

await pets.addPet({ body: { name: "Rex", litter: [{ name: "Pup", owner: { password: "" } }] } });
await pets.putDog({ body: { breed: "pug" } });
await pets.upload({ body: { file: new Blob([]) } });
is<number | undefined>()((await pets.report()).data?.rows);
is<string | undefined>()((await pets.report({ accept: "text/csv" })).data);
declare const hook: webhooks["newPet"]["post"]["requestBody"]["content"]["application/json"];
is<number>()(hook.id);

export const client = createClient<paths>();
const logging: Middleware = { onRequest: ({ request }) => request };
client.use(logging);
const raw = await client.GET("/owners/{owner}/pets", { params: { path: { owner: "a" } } });
is<string | undefined>()(raw.data?.[0]?.name);
await client.POST("/pets", { body: { name: "Rex" } });
`;

const REACT_QUERY = `
import createQueries from "openapi-react-query";
import { client } from "./right.js";
const queries = createQueries(client);
export const name: string | undefined =
  queries.useQuery("get", "/owners/{owner}/pets", { params: { path: { owner: "a" } } }).data?.[0]?.name;
queries.useMutation("post", "/pets").mutate({ body: { name: "Rex" } });
// @ts-expect-error
queries.useMutation("post", "/pets").mutate({ body: { name: 1 } });
`;

/** Each line, and what the compiler must say of it. */
const WRONG = [
  ["pets.listPets({})", /'path' is missing .* 'ListPetsRequest'/],
  ["pets.listPets({ path: {} })", /'owner' is missing .* 'ListPetsPath'/],
  ['pets.listPets({ path: { owner: "a" }, query: { limt: 1 } })', /'limt' does not exist in type 'ListPetsQuery'/],
  ['pets.listPets({ path: { owner: "a" }, query: { limit: "1" } })', /'string' is not assignable to type 'number'/],
  ['pets.listPets({ path: { owner: "a" }, body: {} })', /'body' does not exist in type 'ListPetsRequest'/],
  ["pets.addPet()", /Expected 1 arguments/],
  ['pets.addPet({ body: { name: "a", id: 1 } })', /'id' does not exist in type 'I?PetInput'/],
  ['pets.addPet({ body: { name: "a", litter: [{ name: "b", id: 1 }] } })', /'id' does not exist in type 'I?PetInput'/],
  ['pets.addPet({ body: { name: "a", owner: {} } })', /'password' is missing .* 'I?OwnerInput'/],
  ["pets.putDog({ body: {} })", /'breed' is missing/],
  ['pets.upload({ body: { file: "a" } })', /'string' is not assignable to type 'Blob'/],
  ['(await pets.addPet({ body: { name: "a" } })).data?.owner?.password', /'password' does not exist/],
  ['client.GET("/pets", {})', /'"\/pets"' is not assignable/],
  ['client.POST("/pets", { body: { name: 1 } })', /'number' is not assignable to type 'string'/],
];

const files = {
  "right.ts": RIGHT,
  "queries.ts": REACT_QUERY,
  "wrong.ts": [
    'import { client } from "./right.js"; declare const pets: import("./api/operations/pet-store.js").PetStoreApi;',
    ...WRONG.map(([line]) => `void ${line};`),
  ].join("\n"),
};
const models = once(() => writeFiles(generateApis({ api }), files));
const interfaces = once(() => writeFiles(generateApis({ api }, { emit: "interfaces" }), files));

for (const [emit, dir] of Object.entries({ models, interfaces })) {
  for (const compiler of COMPILERS) {
    test(`as ${emit} on ${compiler}, right calls compile, and wrong ones are told by the operation's own types`, () => {
      const errors = typeErrors(dir(), { compiler, include: ["api/**/*.ts", "right.ts", "wrong.ts"] });
      const others = errors.filter((error) => !error.startsWith("wrong.ts"));
      assert.equal(others, []);
      for (const [index, [line, message]] of WRONG.entries()) {
        const error = errors.find((found) => found.startsWith(`wrong.ts(${index + 2},`)) ?? "no error";
        assert.match(error, message, `${line}: ${error}`);
      }
    });
  }
}

test("the classes compile with Node's types in place of the DOM's", () => {
  const compilerOptions = { lib: ["es2022"], types: ["node"], skipLibCheck: true };
  for (const compiler of COMPILERS) mustCompile(models(), { compiler, include: ["api/**/*.ts"], compilerOptions });
});

test("paths fits openapi-react-query with no cast", () => {
  mustCompile(interfaces(), { include: ["queries.ts"], compilerOptions: { skipLibCheck: true } });
});

test("a response that many operations share is written once, and keeps its type", () => {
  const responses = { 404: reply(ref("FromDefinitions")) };
  const paths = Array.from({ length: 12 }, (_, n) => [`/p${n}`, { get: operation(`get${n}`, { responses }) }]);
  const schemas = { FromDefinitions: objectOf({ why: STRING }, ["why"]) };
  for (const emit of ["models", "interfaces"]) {
    const dir = generateApis({ api: openApi(Object.fromEntries(paths), { schemas }) }, { emit });
    assert.is(readTree(`${dir}/api`)["paths.ts"].match(/"application\/json"/g).length, 1);
    writeFiles(dir, {
      "main.ts": `import createClient from "openapi-fetch";
        import type { paths } from "./api/paths.js";
        const { error } = await createClient<paths>().GET("/p11");
        export const why: string | undefined = error?.why;
        // @ts-expect-error
        export const other = error?.other;`,
    });
    mustCompile(dir, { include: ["main.ts"], compilerOptions: { skipLibCheck: true } });
  }
});

test("interfaces have no runtime code", () => {
  const paths = Object.keys(readTree(`${interfaces()}/api`)).filter((path) => path.endsWith(".ts"));
  assert.equal(paths, ["definitions.ts", "operation-types.ts", "operations/pet-store.ts", "paths.ts"]);
  assert.is(bundle(interfaces(), paths.map((path) => `export * from "./api/${path}";`).join(""), { minify: true }), "");
});

test("a reply that is sent back loses its readOnly fields, at any depth", async () => {
  const { PetStoreApi } = await loadClasses(models(), "api");
  const sent = async (method, body) => (await requestOf(PetStoreApi, method, { body })).json();
  const pet = {
    id: 1,
    name: "a",
    litter: [{ id: 2, name: "b", owner: { id: 3, password: "c" } }],
    toys: { id: { id: 4 } },
  };
  assert.equal(await sent("addPet", pet), {
    name: "a",
    litter: [{ name: "b", owner: { password: "c" } }],
    toys: { id: {} },
  });
  assert.is(pet.id, 1);
  assert.equal(await sent("putDog", { id: 1, breed: "pug" }), { breed: "pug" });
  assert.equal(await sent("putEither", { id: "mine" }), { id: "mine" });
});

test("a method's comment has the summary, the description, the endpoint and each parameter", () => {
  for (const dir of [models(), interfaces()]) {
    const tree = readTree(`${dir}/api`);
    const text = tree["operations/pet-store.ts"].replace(/^ *\* ?/gm, "");
    const parameters = "@param request.path.owner Whose pets.\n@param request.query.limit How many.";
    assert.match(
      text,
      `Lists pets.\n\nOldest first. *\\/ stays text.\n\n\`GET /owners/{owner}/pets\`\n\n${parameters}\n/\n  listPets<`,
    );
    assert.match(text, /@deprecated\n\/\n {2}addPet</);
    assert.match(tree["paths.ts"], /How many\.\s+\* @deprecated\s+\*\/\s+limit\?: number/);
  }
});

test.run();
