// WebKit gives a frame no cookie, but it does give it storage, apart for each site that frames it.
// Where that is blocked too, even naming it throws.

export const BROWSER_KEY = 'browser';

const proofKey = (state: string): string => `login-${state}`;

/** The tab's own storage, which no other tab or browser can read. Says whether it was kept. */
export function keepProof(state: string, proof: string): boolean {
  try {
    sessionStorage.setItem(proofKey(state), proof);
    return sessionStorage.getItem(proofKey(state)) === proof;
  } catch {
    return false;
  }
}

export function takeProof(state: string): string | null {
  try {
    const proof = sessionStorage.getItem(proofKey(state));
    sessionStorage.removeItem(proofKey(state));
    return proof;
  } catch {
    return null;
  }
}

/** Shared by all tabs, so that a pupil's launch in one ends a teacher's session in another. */
export function browserMark(newMark: string): string {
  for (const name of ['localStorage', 'sessionStorage'] as const) {
    try {
      const mark = window[name].getItem(BROWSER_KEY) ?? newMark;
      window[name].setItem(BROWSER_KEY, mark);
      return mark;
    } catch {
      // The next may work.
    }
  }
  return newMark;
}
