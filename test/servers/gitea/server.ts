import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { tempDir } from "../../support/project.js";
import { ROOT } from "../../support/shared.js";

/** Runs `use` with the URL of an empty Gitea on loopback, and a token of its admin `dev`. */
export async function withGitea(use) {
  const dir = tempDir();
  const server = spawn(join(ROOT, "test", "support", "gitea"), [dir], { stdio: ["ignore", "ignore", "inherit"] });
  const ended = once(server, "exit");
  const read = (name) => (existsSync(join(dir, name)) ? readFileSync(join(dir, name), "utf8").trim() : "");
  try {
    while (!read("url")) {
      if (server.exitCode !== null)
        throw new Error(`Gitea did not start. Are gitea and git on the PATH?\n${read("gitea.log")}`);
      await sleep(100);
    }
    return await use(read("url"), read("token"));
  } finally {
    server.kill();
    await ended;
  }
}
