export const STRING = { type: "string" };
export const INTEGER = { type: "integer" };
export const FILE = { type: "string", format: "binary" };
export const listOf = (items) => ({ type: "array", items });
export const objectOf = (properties, required = []) => ({
  type: "object",
  properties,
  ...(required[0] && { required }),
});
export const ref = (name, section = "schemas") => ({ $ref: `#/components/${section}/${name}` });

export const content = (schema, mediaType = "application/json", rest = {}) => ({
  content: { [mediaType]: { schema, ...rest } },
});
export const body = (...parts) => ({ requestBody: { required: true, ...content(...parts) } });
export const reply = (...parts) => ({ description: "A reply.", ...(parts.length > 0 && content(...parts)) });
export const operation = (operationId, rest = {}) => ({ operationId, responses: { 204: reply() }, ...rest });
export const parameter = (place, name, schema = STRING, rest = {}) => ({
  in: place,
  name,
  schema,
  ...(place === "path" && { required: true }),
  ...rest,
});

const info = { title: "Test", version: "1" };
export const openApi = (paths, components = {}, openapi = "3.0.3") => ({ openapi, info, paths, components });
export const swagger = (paths, rest = {}) => ({ swagger: "2.0", info, paths, ...rest });
