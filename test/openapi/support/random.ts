/** A seeded source of choices. */
export function randomOf(seed) {
  let state = seed >>> 0;
  const fraction = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const between = (low, high) => low + Math.floor(fraction() * (high - low + 1));
  return {
    between,
    chance: (odds) => fraction() < odds,
    pick: (items) => items[between(0, items.length - 1)],
    sample: (items, count) =>
      items
        .map((item) => [fraction(), item])
        .sort(([a], [b]) => a - b)
        .slice(0, count)
        .map(([, item]) => item),
  };
}
