openapi: 3.1.0
info: { title: Library, version: "1" }
servers:
  - url: https://library.example/v1
security:
  - token: []
tags:
  - { name: books, description: The catalogue. }
paths:
  /books:
    get:
      operationId: listBooks
      summary: Lists books, newest first.
      tags: [books]
      parameters:
        - name: genres
          in: query
          description: Only books of one of these genres.
          explode: false
          schema: { type: array, items: { type: string } }
        - name: limit
          in: query
          schema: { type: integer, default: 20 }
      responses:
        "200":
          description: The books.
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Book" } }
        default: { $ref: "#/components/responses/Problem" }
    post:
      operationId: addBook
      summary: Adds a book.
      tags: [books]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Book" }
      responses:
        "201":
          description: The book, with its id.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Book" }
        "409":
          description: The library has it already.
          content:
            application/json:
              schema:
                type: object
                required: [existingId]
                properties:
                  existingId: { type: integer }
        default: { $ref: "#/components/responses/Problem" }
  /books/new:
    get:
      operationId: followBooks
      summary: Sends each book as it is added.
      tags: [books]
      responses:
        "200":
          description: An event for each book.
          content:
            text/event-stream:
              schema: { $ref: "#/components/schemas/Book" }
        default: { $ref: "#/components/responses/Problem" }
  /books/{id}/cover:
    parameters:
      - { name: id, in: path, required: true, schema: { type: integer } }
    put:
      operationId: setCover
      summary: Replaces a book's cover.
      tags: [books]
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required: [image]
              properties:
                image: { type: string, contentMediaType: image/png }
                caption: { type: string }
      responses:
        "204": { description: It was stored. }
        default: { $ref: "#/components/responses/Problem" }
components:
  securitySchemes:
    token: { type: http, scheme: bearer }
  responses:
    Problem:
      description: Why the call failed.
      content:
        application/problem+json:
          schema:
            type: object
            required: [title]
            properties:
              title: { type: string }
  schemas:
    Book:
      type: object
      required: [id, title]
      properties:
        id: { type: integer, readOnly: true }
        title: { type: string }
        genres: { type: array, items: { type: string } }
