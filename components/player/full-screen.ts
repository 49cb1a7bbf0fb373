// iPad Safari before 16.4 has only the prefixed names, and an iPhone has neither.

interface PrefixedDocument extends Document {
  webkitFullscreenEnabled?: boolean;
  webkitFullscreenElement?: Element | null;
  webkitExitFullscreen?(): void;
  documentElement: HTMLElement & { webkitRequestFullscreen?(): void };
}

const page = (): PrefixedDocument => document;

export const mayFillScreen = (): boolean =>
  page().fullscreenEnabled ?? page().webkitFullscreenEnabled ?? false;

export const fillsScreen = (): boolean =>
  Boolean(page().fullscreenElement ?? page().webkitFullscreenElement);

export function toggleFullScreen(): void {
  const root = page().documentElement;
  const change = fillsScreen()
    ? (page().exitFullscreen ?? page().webkitExitFullscreen).call(page())
    : (root.requestFullscreen ?? root.webkitRequestFullscreen).call(root);
  // A browser that refuses leaves the game as it was.
  Promise.resolve(change).catch(() => undefined);
}

export function watchFullScreen(onChange: () => void): () => void {
  const names = ['fullscreenchange', 'webkitfullscreenchange'];
  names.forEach((name) => document.addEventListener(name, onChange));
  return () => names.forEach((name) => document.removeEventListener(name, onChange));
}
