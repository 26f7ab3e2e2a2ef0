import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { readJson, ROOT } from "../support/shared.js";

const kubectl = (args) => execFileSync("kubectl", args, { stdio: "pipe" });

test("the server agrees with the cases that are one YAML file of CRDs", () => {
  const cases = join(ROOT, "test", "cases");
  // The rendered chart holds more than CRDs, which a test should not install.
  const names = readdirSync(cases).filter(
    (name) => readdirSync(join(cases, name)).includes("input.yaml") && !/^(rendered-chart|openapi)/.test(name),
  );
  const files = names.flatMap((name) => ["--filename", join(cases, name, "input.yaml")]);
  kubectl(["apply", ...files]);
  kubectl(["wait", "--for", "condition=Established", ...files]);

  const isAccepted = (value) => {
    try {
      execFileSync("kubectl", ["create", "--dry-run=server", "--filename", "-"], {
        input: JSON.stringify(value),
        stdio: "pipe",
      });
      return true;
    } catch {
      return false;
    }
  };
  for (const name of names) {
    const { accept, rejectByValidate } = readJson(join(cases, name, "values.json"));
    assert.equal(
      [...accept, ...rejectByValidate].map(isAccepted),
      [...accept.map(() => true), ...rejectByValidate.map(() => false)],
      name,
    );
  }
});

test.run();
