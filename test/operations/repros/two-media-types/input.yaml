openapi: 3.0.3
info: { title: t, version: "1" }
paths:
  /report:
    get:
      operationId: getReport
      responses:
        "200":
          description: ok
          content:
            application/json: { schema: { $ref: "#/components/schemas/Report" } }
            text/csv: { schema: { $ref: "#/components/schemas/Row" } }
components:
  schemas:
    Report: { type: object, properties: { a: { type: string } } }
    Row: { type: object, properties: { b: { type: string } } }
