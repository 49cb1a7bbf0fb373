// An LMS may show only part of its frame: Moodle's dialog hides the foot of it, and a frame that
// Canvas has fitted to a report is taller than the window. Only an intersection can tell which part.

// One tall box would not report a scroll, since the share of it that shows stays the same.
const STRIPS = 20;
const THRESHOLDS = Array.from({ length: 11 }, (_, step) => step / 10);
/** A sliver is too small to hold a dialog or a bar of buttons, so it changes nothing. */
const LEAST_HEIGHT = 240;

function publish(seen: DOMRectReadOnly[]): void {
  const top = Math.min(...seen.map((box) => box.top));
  const bottom = Math.max(...seen.map((box) => box.bottom));
  if (bottom - top < LEAST_HEIGHT) return;
  const { style, clientHeight } = document.documentElement;
  style.setProperty('--unseen-above', `${Math.round(top)}px`);
  style.setProperty('--unseen-below', `${Math.max(0, Math.round(clientHeight - bottom))}px`);
}

/** Keeps `--unseen-above` and `--unseen-below` on the root element, and says when it first has. */
export function watchPartInView(signal: AbortSignal, onMeasured: () => void): void {
  let isFirst = true;
  const seen = new Map<Element, DOMRectReadOnly>();
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, intersectionRect } of entries) {
        if (intersectionRect.height > 0) seen.set(target, intersectionRect);
        else seen.delete(target);
      }
      publish([...seen.values()]);
      if (isFirst) onMeasured();
      isFirst = false;
    },
    { threshold: THRESHOLDS },
  );
  const gauge = Object.assign(document.createElement('div'), { className: 'frame-gauge' });
  gauge.append(...Array.from({ length: STRIPS }, () => document.createElement('div')));
  document.body.append(gauge);
  const measure = (): void => {
    observer.disconnect();
    for (const strip of gauge.children) observer.observe(strip);
  };
  measure();
  addEventListener('resize', measure, { signal });
  signal.addEventListener('abort', () => {
    observer.disconnect();
    gauge.remove();
  });
}
