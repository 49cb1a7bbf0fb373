import type { ReactNode } from 'react';
import { draw } from '@/lib/questions/drawing/draw';
import type { Picture } from '@/lib/questions/skills/hint';
import { DrawnPicture } from './drawn-picture';

/** Sized by the text around it. It needs the messages of `hints`. */
export function HintPicture({ picture }: { picture: Picture }): ReactNode {
  return <DrawnPicture kind={picture.kind} drawing={draw(picture)} />;
}
