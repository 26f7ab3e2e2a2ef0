openapi: 3.0.3
info: { title: t, version: "1" }
paths:
  /a: { delete: { operationId: a, responses: { "200": { description: ok } } } }
  /b: { delete: { operationId: b, responses: { "204": { description: ok } } } }
  /c:
    {
      post:
        {
          operationId: c,
          responses:
            {
              "200": { description: ok, content: { application/json: { schema: { type: object } } } },
              "202": { description: later },
            },
        },
    }
