import { test } from "uvu";
import * as assert from "uvu/assert";
import { stringify } from "yaml";
import { crd, errorsOf, workspace } from "../cli/support.js";

const yaml = stringify(crd());

test("an HTML page and a Markdown fence are called what they are", async () => {
  const files = {
    "github.yaml": [
      `\n<!DOCTYPE html>\n<html lang="en">\n<style>a { b: c }</style>\n<pre>\n${yaml}</pre>`,
      "html-page",
    ],
    "login.json": ["<html><body>Sign in</body></html>", "html-page"],
    "moved.yaml": ['<a href="/new">Moved</a>', "html-page"],
    "chat.yaml": [`Here it is:\n\n\`\`\`yaml\n${yaml}\`\`\`\n`, "markdown-fence", 3],
    "fenced.json": [`\`\`\`json\n${JSON.stringify(crd())}\n\`\`\``, "markdown-fence", 1],
  };
  for (const [input, [text, code, line]] of Object.entries(files)) {
    const errors = await errorsOf(workspace({ [input]: text }).run({ input }));
    assert.equal(
      errors.map((error) => [error.code, error.at.line]),
      [[code, line]],
      input,
    );
  }
});

test("a schema may quote either", async () => {
  const size = { type: "integer", description: "<html>\n```yaml\nsize: 1\n```\n" };
  const { warnings } = await workspace({ "in/a.yaml": stringify(crd("Widget", "example.com", { size })) }).run();
  assert.equal(warnings, []);
});

test.run();
