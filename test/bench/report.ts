export const seconds = (value) => `${value.toFixed(2)} s`;
export const megabytes = (value) => `${value < 20 ? value.toFixed(2) : Math.round(value)} MB`;

export function heading() {
  console.log("| Job | Peer | Ours | Result | Target |\n| --- | --- | --- | --- | --- |");
}

/** One line of the table. `value` is what `limit` bounds. A miss makes the benchmark exit 1. */
export function row(job, peer, ours, { value, limit, unit = "×" } = {}) {
  const shown = value === undefined || unit !== "×" ? "" : `${value.toFixed(2)}×`;
  const missed = limit !== undefined && value > limit;
  const target =
    limit === undefined ? "" : `at most ${limit}${unit === "×" ? "" : " "}${unit}${missed ? ", MISSED" : ""}`;
  if (missed) process.exitCode = 1;
  console.log(`| ${[job, peer, ours, shown, target].join(" | ")} |`);
}
