import Module from "node:module";

/** Sets Node up for one short run of much code. Only the command may, since the library runs in another's process. */
export async function tuneEngine({ mayWrite }: { mayWrite: boolean }): Promise<void> {
  // Inlining keeps the optimiser busy for longer than it saves: a sixth of the run, on a large document and two cores.
  // Bun and Deno have the module, but not Node's flags.
  if (!process.versions.bun && !process.versions.deno)
    (await import("node:v8")).setFlagsFromString("--no-turbo-inlining");
  // From Node 22 on, this saves compiling the printer's 12 MB on every run.
  if (mayWrite && "enableCompileCache" in Module && typeof Module.enableCompileCache === "function")
    Module.enableCompileCache();
}
