const A_YEAR_IN_SECONDS = 365 * 24 * 3600;

/** Keeps a display choice in the one kind of cookie that survives inside an LMS's frame. */
export function remember(name: string, value: string): void {
  const lifetime = `Max-Age=${A_YEAR_IN_SECONDS}`;
  document.cookie = `${name}=${value}; Path=/; ${lifetime}; SameSite=None; Secure; Partitioned`;
}
