import { memo, type MouseEvent, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import {
  type Area,
  areaLeft,
  type Clue,
  type CluedPoint,
  headingOf,
  latestOf,
  type Point,
} from '@/lib/games/hurkle/field';
import type { HurkleState } from '@/lib/games/hurkle/rules';
import { Creature, hurkleAt } from './creature';
import { useMapFrame, USUAL_LABEL_SIZE } from './map-frame';
import { MapGround } from './map-ground';
import { type MapScale, mapScale, VERGE } from './map-scale';
import './map.css';

// Any larger, a marker would hide the places beside it.
const LARGEST_MARKER_SCALE = 1.4;

/** Degrees clockwise from east, as SVG turns things. */
export function angleOf(clue: Clue): number {
  const { x, y } = headingOf(clue);
  return (Math.atan2(-y, x) * 180) / Math.PI;
}

function RuledOut({ scale, left }: { scale: MapScale; left: Area }): ReactNode {
  const { area, width, height, toDrawing } = scale;
  const low = toDrawing({ x: left.x.min - 0.5, y: left.y.min - 0.5 });
  const high = toDrawing({ x: left.x.max + 0.5, y: left.y.max + 0.5 });
  const west = left.x.min === area.x.min ? -VERGE : low.x;
  const east = left.x.max === area.x.max ? width + VERGE : high.x;
  const south = left.y.min === area.y.min ? height + VERGE : low.y;
  const north = left.y.max === area.y.max ? -VERGE : high.y;
  const whole = `M${-VERGE} ${-VERGE}H${width + VERGE}V${height + VERGE}H${-VERGE}z`;
  const kept = `M${west} ${north}H${east}V${south}H${west}z`;
  return <path className="hurkle-ruled-out" d={whole + kept} />;
}

interface MapProps {
  state: HurkleState;
  /** The pupil's own, or those of the halving way. */
  guesses: CluedPoint[];
  aim?: Point | null;
  onTap?: (point: Point) => void;
}

export const HurkleMap = memo(function HurkleMap(props: MapProps): ReactNode {
  const { state, guesses, aim, onTap } = props;
  const {
    settings: field,
    hunt: { place },
    earlierHunts,
  } = state;
  const t = useTranslations('hurkle');
  const scale = mapScale(field);
  const [map, frame] = useMapFrame(field);
  const markerScale = Math.min(frame.labelSize / USUAL_LABEL_SIZE, LARGEST_MARKER_SCALE);
  const moveTo = (point: Point): string => {
    const { x, y } = scale.toDrawing(point);
    return `translate(${x} ${y})`;
  };
  const tap = ({ currentTarget, clientX, clientY }: MouseEvent<SVGSVGElement>): void => {
    const fromScreen = currentTarget.getScreenCTM()?.inverse();
    onTap?.(scale.toField(new DOMPoint(clientX, clientY).matrixTransform(fromScreen)));
  };
  const isLine = field.layout === 'line';
  // On a line the arrow goes above its marker, where it hides no neighbour.
  const turnArrow = (clue: Clue): string =>
    isLine
      ? `translate(0 -26) rotate(${angleOf(clue)}) scale(.7) translate(-20)`
      : `rotate(${angleOf(clue)})`;
  const gotAway = latestOf(guesses)?.clue !== 'found';
  return (
    <svg
      className={onTap ? 'hurkle-map tappable' : 'hurkle-map'}
      ref={map}
      viewBox={frame.viewBox}
      role="img"
      aria-label={t('map')}
      onClick={tap}
    >
      <MapGround field={field} frame={frame} />
      {field.shading && !place && <RuledOut scale={scale} left={areaLeft(field, guesses)} />}
      {guesses.map((guess, index) => (
        <g key={index} transform={`${moveTo(guess)} scale(${markerScale})`}>
          <g className="hurkle-marker">
            {guess.clue !== 'found' && (
              <path d="M8-4h12v-6l13 10-13 10V4H8z" transform={turnArrow(guess.clue)} />
            )}
            <circle r="11" />
            {/* On a line, any other number than the guess itself would mislead. */}
            <text y={isLine ? 4 : 5}>{isLine ? guess.x : index + 1}</text>
          </g>
        </g>
      ))}
      {aim && (
        <g className="hurkle-aim" transform={moveTo(aim)}>
          <circle r="12" />
          <path d="M0-18v11M0 18V7M-18 0h11M18 0H7" />
        </g>
      )}
      {place && (
        <g transform={moveTo(place)}>
          {gotAway && <circle className="hurkle-spot" r="6" />}
          <g transform="translate(-26 -54) scale(.8)">
            <g className="hurkle-pop">
              <Creature hurkle={hurkleAt(place, earlierHunts.length)} cheeky={gotAway} />
            </g>
          </g>
        </g>
      )}
    </svg>
  );
});
