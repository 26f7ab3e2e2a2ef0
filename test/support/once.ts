/** Set-up that several tests share, done on first use. uvu's own `before` hides a failure and skips the tests. */
export function once(make) {
  let made;
  return () => (made ??= make());
}
