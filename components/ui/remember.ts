const A_YEAR_IN_SECONDS = 365 * 24 * 3600;

/** Keeps a display choice in the one kind of cookie that survives inside an LMS's frame. */
export function remember(name: string, value: string): void {
  const cookie = `${name}=${value}; Path=/; Max-Age=${A_YEAR_IN_SECONDS}`;
  document.cookie = `${cookie}; SameSite=None; Secure; Partitioned`;
  // WebKit keeps no Secure cookie on http://localhost.
  const isKept = document.cookie.split('; ').includes(`${name}=${value}`);
  if (!isKept && location.protocol === 'http:') document.cookie = cookie;
}
