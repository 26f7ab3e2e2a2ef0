// A program written against ddd5518. It must compile and give the same result on every later release, unedited.
import createClient from "openapi-fetch";
import { Model, ValidationError } from "./library/_runtime/index.js";
import { Book, type IBook } from "./library/definitions/Book.js";
import { parseManifests, toYaml } from "./manifests/manifests.js";
import { Backup } from "./manifests/storage.example.com/v1/Backup.js";
import Client from "./output/juju/facades/client/index.js";
import Pinger from "./output/juju/facades/pinger/index.js";
import { BooksApi, type AddBookReply, type ListBooksRequest } from "./output/operations/operations/books.js";
import type { HttpFailure, HttpOptions, HttpSuccess, ListBooksQuery, paths } from "./output/operations/paths.js";

export type Shared = [HttpOptions, HttpSuccess<200, IBook>, HttpFailure<404, string>];

function fieldsOf(check: () => void): string[] {
  try {
    check();
    return [];
  } catch (error) {
    if (error instanceof ValidationError) return error.errors.map(({ field }) => field);
    throw error;
  }
}

export async function run() {
  const sent: string[] = [];
  const fetch = async (request: Request) => {
    sent.push(`${request.method} ${request.url} ${await request.text()}`);
    if (request.method === "GET") return Response.json([{ id: 1, title: "Emma" }]);
    return Response.json({ existingId: 1 }, { status: 409 });
  };
  const client = createClient<paths>({ baseUrl: "https://library.example", fetch });
  const books = new BooksApi(client);
  const query: ListBooksQuery = { genres: ["crime", "poetry"], limit: 10 };
  const request: ListBooksRequest = { query };
  const { ok, data, error } = await books.listBooks(request);
  if (!ok) throw new Error(error.title);
  const added: AddBookReply = await books.addBook({ body: { title: "Emma" } });

  const backup = new Backup({ metadata: { name: "once" }, spec: { volume: "data", target: { bucket: "backups" } } });
  backup.validate({ old: backup.toJSON() });
  return {
    sent,
    titles: data.map((book) => book.title),
    existing: !added.ok && added.status === 409 ? added.error.existingId : undefined,
    direct: (await client.GET("/books")).data?.length,
    fields: fieldsOf(() => Book.validate({ id: 1, title: 7 })),
    isModel: new Book({ id: 1, title: "Emma" }) instanceof Model,
    yaml: toYaml([backup]),
    parsed: parseManifests(toYaml([backup])).length,
    facades: [Client].concat(Pinger).map(({ name }) => name),
  };
}
