import type { Picture } from '../skills/hint';
import { box, type Drawing, label, path, type Shape, WIDTH } from './shapes';

const AXIS = 58;
const MARGIN = 24;
/** Stops next to each other are drawn at least this far apart, so that their labels are clear. */
const LEAST_GAP = 30;
const WIDEST_UNIT = 64;

export function drawLine({ stops }: Extract<Picture, { kind: 'line' }>): Drawing {
  const marks = stops.map(({ at }) => at).sort((one, other) => one - other);
  const [first = 0, last = 0] = [marks[0], marks[marks.length - 1]];
  const unit = Math.min(WIDEST_UNIT, (WIDTH - 2 * MARGIN - 16) / (last - first));
  const xs = [MARGIN];
  marks.slice(1).forEach((mark, index) => {
    const units = mark - (marks[index] ?? 0);
    for (let passed = 0; passed < units; passed++)
      xs.push((xs[xs.length - 1] ?? 0) + Math.max(unit, LEAST_GAP / units));
  });
  const xOf = (at: number): number => xs[at - first] ?? 0;
  const width = xOf(last) + MARGIN;

  const shapes: Shape[] = [
    path('stroke', `M0 ${AXIS}H${width}${xs.map((x) => `M${x} ${AXIS - 4}v8`).join('')}`),
  ];
  stops.forEach(({ at, label: text, jump }, index) => {
    const [from, to] = [xOf(stops[index - 1]?.at ?? at), xOf(at)];
    const rise = Math.min(34, 10 + Math.abs(to - from) / 4);
    const arc = `M${from} ${AXIS - 6}C${from} ${AXIS - 6 - rise} ${to} ${AXIS - 6 - rise} ${to} ${AXIS - 6}`;
    if (index > 0) {
      shapes.push(path(index === 1 ? 'jump' : 'jump last', `${arc}m-5 -6l5 6l5 -6`));
      shapes.push(...label(jump, (from + to) / 2, AXIS - 18 - rise * 0.75));
    }
    shapes.push(box('stop', [to - 4, AXIS - 4], [8, 8], 4), ...label(text, to, AXIS + 22));
  });
  return { width, height: AXIS + 36, shapes };
}

/** The whole at the top of a triangle, and its parts at the foot. */
export function drawFamily({ sign, whole, parts }: Extract<Picture, { kind: 'family' }>): Drawing {
  const corner = (text: string, x: number, y: number): Shape[] => [
    box('corner', [x - 22, y - 22], [44, 44], 22),
    ...label(text || '?', x, y),
  ];
  const shapes = [
    path('stroke', 'M24 98L80 24L136 98'),
    ...corner(whole, 80, 24),
    ...corner(parts[0], 24, 98),
    ...corner(parts[1], 136, 98),
    ...label(sign, 80, 98),
  ];
  return { width: 160, height: 122, shapes };
}
