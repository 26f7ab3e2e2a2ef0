/** Whether base64 holds a block of PEM whose label fits the pattern. */
export function holdsPem(base64: string, label: string): boolean {
  try {
    return new RegExp(`^-----BEGIN ${label}-----`, "m").test(atob(base64));
  } catch {
    return false;
  }
}
