// Lets `npm start` and `npm test` run on a fresh clone. Installing also builds.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

execSync(existsSync("node_modules/esbuild") ? "npm run build" : "npm ci --include=dev", { stdio: "inherit" });
