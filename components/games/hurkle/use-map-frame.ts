import { type RefObject, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { Field } from '@/lib/games/hurkle/field';
import { frameMap, type MapFrame } from './map-frame';

/** Follows the size of the box around the map, and of the pupil's text. */
export function useMapFrame(field: Field): [RefObject<SVGSVGElement | null>, MapFrame] {
  const map = useRef<SVGSVGElement>(null);
  const [room, setRoom] = useState({ width: 400, height: 400, textScale: 1 });
  useLayoutEffect(() => {
    const box = map.current?.parentElement;
    if (!box) return;
    const measure = (): void =>
      setRoom({
        width: box.clientWidth,
        height: box.clientHeight,
        textScale: Number(getComputedStyle(box).getPropertyValue('--text-scale')),
      });
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    return () => observer.disconnect();
  }, []);
  return [map, useMemo(() => frameMap(field, room, room.textScale), [field, room])];
}
