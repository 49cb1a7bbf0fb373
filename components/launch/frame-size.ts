// Canvas sizes a tool's frame on request, to no less than 450 px. Moodle ignores such messages.

/** What the games were drawn for. More could push their foot out of a laptop's window. */
const GAME_HEIGHT = 525;
/** Room for a dialog above a short report. */
const LEAST_REPORT_HEIGHT = 620;
const MOST_ECHOES = 3;

export const isFramed = (): boolean => parent !== window;

/** The LMS's origin is not known here, and these messages hold nothing to hide. */
export function tellLms(subject: string, details?: object): void {
  if (isFramed()) parent.postMessage({ subject, ...details }, '*');
}

export function askForRoomToPlay(): void {
  if (innerHeight < GAME_HEIGHT) tellLms('lti.frameResize', { height: GAME_HEIGHT });
}

/** Asks for the page's own height from now on, so that only the LMS's page scrolls. */
export function keepFrameFitted(signal: AbortSignal): void {
  // A new height can change the page's layout, and so its height. Few such echoes are answered.
  let [echoes, isEcho] = [0, false];
  const noteEcho = (): void => {
    isEcho = true;
    setTimeout(() => (isEcho = false));
  };
  addEventListener('resize', noteEcho, { signal });
  const observer = new ResizeObserver(() => {
    echoes = isEcho ? echoes + 1 : 0;
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    if (echoes > MOST_ECHOES) return;
    tellLms('lti.frameResize', { height: Math.max(height, LEAST_REPORT_HEIGHT) });
  });
  observer.observe(document.body);
  signal.addEventListener('abort', () => observer.disconnect());
}
