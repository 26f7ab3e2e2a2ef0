/** More than the largest sets of schemas need. Beyond it all is forgotten, so that a long watch does not grow. */
const MAX_REMEMBERED = 10_000;

/** A pure function of a text, which works each answer out once. */
export function remembering<T>(work: (text: string) => T): (text: string) => T {
  const answers = new Map<string, { readonly value: T }>();
  return (text) => {
    let answer = answers.get(text);
    if (!answer) {
      if (answers.size >= MAX_REMEMBERED) answers.clear();
      answers.set(text, (answer = { value: work(text) }));
    }
    return answer.value;
  };
}
