import { openApi, operation, parameter, swagger } from "./documents.js";

const exactly = (value) => ({ type: typeof value === "string" ? "string" : "integer", enum: [value] });

/** The values of the specification's style examples, each with a schema that admits little else. */
export const VALUES = {
  text: ["blue", exactly("blue")],
  list: [
    ["blue", "black", "brown"],
    { type: "array", items: { type: "string", enum: ["blue", "black", "brown"] }, minItems: 3, uniqueItems: true },
  ],
  object: [
    { R: 100, G: 200, B: 150 },
    { type: "object", required: ["R", "G", "B"], properties: { R: exactly(100), G: exactly(200), B: exactly(150) } },
  ],
};

/** Place, style, explode, and what goes on the wire for the text, the list and the object. */
const OPENAPI = [
  ["path", undefined, undefined, "blue", "blue,black,brown", "R,100,G,200,B,150"],
  ["path", "simple", true, "blue", "blue,black,brown", "R=100,G=200,B=150"],
  ["path", "label", false, ".blue", ".blue,black,brown", ".R,100,G,200,B,150"],
  ["path", "label", true, ".blue", ".blue.black.brown", ".R=100.G=200.B=150"],
  ["path", "matrix", false, ";color=blue", ";color=blue,black,brown", ";color=R,100,G,200,B,150"],
  ["path", "matrix", true, ";color=blue", ";color=blue;color=black;color=brown", ";R=100;G=200;B=150"],
  ["query", undefined, undefined, "color=blue", "color=blue&color=black&color=brown", "R=100&G=200&B=150"],
  ["query", "form", false, "color=blue", "color=blue,black,brown", "color=R,100,G,200,B,150"],
  ["query", "spaceDelimited", false, undefined, "color=blue%20black%20brown", "color=R%20100%20G%20200%20B%20150"],
  ["query", "pipeDelimited", false, undefined, "color=blue%7Cblack%7Cbrown", "color=R%7C100%7CG%7C200%7CB%7C150"],
  ["query", "deepObject", true, undefined, undefined, "color%5BR%5D=100&color%5BG%5D=200&color%5BB%5D=150"],
  ["header", undefined, undefined, "blue", "blue,black,brown", "R,100,G,200,B,150"],
  ["header", "simple", true, "blue", "blue,black,brown", "R=100,G=200,B=150"],
  ["cookie", undefined, undefined, "color=blue", "color=blue; color=black; color=brown", "R=100; G=200; B=150"],
  ["cookie", "form", false, "color=blue", "color=blue,black,brown", "color=R,100,G,200,B,150"],
];

/** Place, collectionFormat, and what goes on the wire for the list. */
const SWAGGER = [
  ["query", undefined, "color=blue,black,brown"],
  ["query", "ssv", "color=blue%20black%20brown"],
  ["query", "tsv", "color=blue%09black%09brown"],
  ["query", "pipes", "color=blue%7Cblack%7Cbrown"],
  ["query", "multi", "color=blue&color=black&color=brown"],
  ["path", "csv", "blue,black,brown"],
  ["path", "pipes", "blue%7Cblack%7Cbrown"],
  ["header", "csv", "blue,black,brown"],
  ["header", "ssv", "blue black brown"],
];

const numbered = (cases) => cases.map((one, index) => ({ ...one, method: `case${index}` }));

export const STYLE_CASES = numbered(
  OPENAPI.flatMap(([place, style, explode, ...wires]) =>
    Object.entries(VALUES).flatMap(([kind, [value, schema]], index) => {
      const declared = parameter(place, "color", schema, { required: true, style, explode });
      const title = `${place} ${style ?? "default"}${explode ? " exploded" : ""} ${kind}`;
      return wires[index] === undefined ? [] : { title, place, declared, value, wire: wires[index] };
    }),
  ),
);

export const COLLECTION_CASES = numbered(
  SWAGGER.map(([place, collectionFormat, wire]) => {
    const [value, schema] = VALUES.list;
    const declared = { in: place, name: "color", required: true, collectionFormat, ...schema };
    return { title: `${place} ${collectionFormat ?? "default"}`, place, declared, value, wire };
  }),
);

export const pathsOf = (cases) =>
  Object.fromEntries(
    cases.map(({ method, place, declared }) => [
      `/${method}${place === "path" ? "/{color}" : ""}`,
      { get: operation(method, { parameters: [declared] }) },
    ]),
  );

export const STYLE_DOCUMENTS = {
  styles: openApi(pathsOf(STYLE_CASES)),
  collections: swagger(pathsOf(COLLECTION_CASES)),
};
