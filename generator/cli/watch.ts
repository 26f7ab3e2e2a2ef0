import { setTimeout as sleep } from "node:timers/promises";
import { configCandidates } from "../config/config-file.js";
import type { Job } from "../config/job.js";
import { generateAll } from "../pipeline/all-targets.js";
import { isUrl } from "../reading/references.js";
import { everyInput } from "../reading/request.js";
import { asCodegenError, failure } from "../support/diagnostics.js";
import { type Invocation, jobsOf, usesConfig } from "./arguments.js";
import type { Terminal } from "./terminal.js";
import { inputPaths, stampOf, watchPaths, watchSince } from "./watcher.js";

/** An editor's save or a checkout is a burst of events, which should make one run. */
const SETTLE_MS = 100;

/**
 * Runs until the process is stopped. Each round watches afresh before it reads, so no change falls between the two,
 * and a file or folder that was replaced is followed.
 */
export async function watch(invocation: Invocation, terminal: Terminal): Promise<never> {
  const fail = (error: unknown): void => terminal.failed(asCodegenError(error));
  for (let isFirst = true; ; isFirst = false) {
    const started = performance.now();
    const configs = usesConfig(invocation) ? configCandidates(invocation.config) : [];
    const watchers = [
      await watchPaths(
        configs.map((path) => ({ path })),
        fail,
      ),
    ];
    try {
      // Bad usage at the start is not worth waiting on.
      const jobs = await (isFirst ? watchableJobs(invocation) : watchableJobs(invocation).catch(fail));
      if (jobs) {
        watchers.push(await watchPaths(jobs.flatMap(inputPaths), fail));
        const round = jobs.map((job) => ({ ...job, refresh: job.refresh && isFirst }));
        const referred = new Map<string, string>();
        const onReferred = (name: string): void => {
          if (!isUrl(name) && !referred.has(name)) referred.set(name, stampOf(name));
        };
        await generateAll(round, terminal.progress, { onReferred }).then(
          (done) => terminal.succeeded(done, jobs, performance.now() - started),
          fail,
        );
        watchers.push(await watchSince(referred, fail));
      }
      if (isFirst) terminal.say("Watching for changes. Press Ctrl-C to stop.");
      await Promise.race(watchers.map(({ changed }) => changed));
      await sleep(SETTLE_MS);
    } finally {
      await Promise.all(watchers.map(({ close }) => close()));
    }
  }
}

async function watchableJobs(invocation: Invocation): Promise<Job[]> {
  const jobs = await jobsOf(invocation);
  if (jobs.flatMap(inputPaths).length === 0 && !usesConfig(invocation)) {
    throw failure({ code: "bad-setting", message: "no input is a file or a folder", hint: "Leave out --watch." });
  }
  if (jobs.flatMap(everyInput).some(({ source }) => source === "-")) {
    throw failure({ code: "bad-setting", message: "standard input cannot be watched", hint: "Save it to a file." });
  }
  return jobs;
}
