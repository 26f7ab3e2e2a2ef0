import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import yaml from "js-yaml";
import { compile, type Compiled } from "./compile.js";
import { CodegenError } from "./diagnostics.js";
import type { Json } from "./json.js";
import { DEFAULT_OPTIONS, type Options } from "./options.js";
import type { Document } from "./reading/document.js";

export interface Target extends Partial<Options> {
  readonly input: string | readonly string[];
  readonly out: string;
  readonly docsFrom?: string | readonly string[];
}

function read(path: string, named: boolean): Document[] {
  if (statSync(path).isDirectory()) {
    const names = readdirSync(path, { recursive: true, encoding: "utf8" }).sort();
    return names.filter((name) => /\.(json|ya?ml)$/i.test(name)).flatMap((name) => read(join(path, name), false));
  }
  const text = readFileSync(path, "utf8");
  const merge = new yaml.Type("tag:yaml.org,2002:merge", { kind: "scalar", resolve: (data) => data === "<<" });
  const schema = yaml.CORE_SCHEMA.extend({ implicit: [merge] });
  const values = (/\.json$/i.test(path) ? [JSON.parse(text)] : yaml.loadAll(text, null, { schema })) as Json[];
  return values.map((value, index) => ({
    value,
    named,
    origin: { file: path, document: values.length > 1 ? index + 1 : undefined },
  }));
}

export async function generate({ input, out, docsFrom = [], ...options }: Target): Promise<Compiled> {
  const readAll = (paths: string | readonly string[]): Document[] => [paths].flat().flatMap((path) => read(path, true));
  const compiled = await compile(
    { schemas: readAll(input), docsFrom: readAll(docsFrom) },
    { ...DEFAULT_OPTIONS, ...options },
  );
  if (compiled.diagnostics.some(({ severity }) => severity === "error")) throw new CodegenError(compiled.diagnostics);
  for (const { path, text } of compiled.files) {
    mkdirSync(dirname(join(out, path)), { recursive: true });
    writeFileSync(join(out, path), text);
  }
  return compiled;
}
