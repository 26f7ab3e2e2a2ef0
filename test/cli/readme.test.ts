import { readdirSync, readFileSync, existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { codeBlocks } from "../support/docs.js";
import { mustCodegen, project } from "../support/project.js";
import { readJson, ROOT } from "../support/shared.js";
import { load, mustCompile } from "../support/typescript.js";

test("the README's example compiles, and throws what it says", async () => {
  const [example] = codeBlocks("README.md", "ts");
  const dir = project({
    "crds/backup.yaml": readFileSync(join(ROOT, "inputs", "backup-crd.yaml")),
    "main.ts": example,
  });
  mustCodegen(dir, /^npx codegen (.*)$/m.exec(codeBlocks("README.md", "sh")[1])[1].split(" "));
  mustCompile(dir);
  const error = await load(dir, `import "./main.js";`).catch((thrown) => thrown);
  assert.is(error.name, "ValidationError");
  assert.match(error.message, /throws: (.*)/.exec(example)[1]);
});

test("every link between the pages leads to a file and a heading, and every script exists", () => {
  const { scripts } = readJson(join(ROOT, "package.json"));
  const anchorsOf = (text) =>
    [...text.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  for (const page of ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)]) {
    const text = readFileSync(join(ROOT, page), "utf8");
    for (const [link, path, anchor] of text.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
      const target = path ? join(ROOT, dirname(page), path) : join(ROOT, page);
      assert.ok(existsSync(target), `${page}: ${link}`);
      if (anchor) assert.ok(anchorsOf(readFileSync(target, "utf8")).includes(anchor), `${page}: ${link}`);
    }
    // The build-step page is about the reader's own scripts.
    if (page === "docs/build-step.md") continue;
    for (const [, name] of text.matchAll(/npm run ([\w:-]+)/g)) assert.ok(name in scripts, `${page}: ${name}`);
  }
});

test.run();
