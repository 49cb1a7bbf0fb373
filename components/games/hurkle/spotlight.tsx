import { memo, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { type Clue, headingOf, latestOf } from '@/lib/games/hurkle/field';
import { type HurkleState, isFound } from '@/lib/games/hurkle/rules';
import { Creature, hurkleAt } from './creature';
import { angleOf } from './map';
import './spotlight.css';

const POINTS = ['north', 'east', 'south', 'west'] as const;
const RAYS = Array.from({ length: 6 }, (_, ray) => `rotate(${ray * 30})`);

function Compass({ clue }: { clue: Clue | undefined }): ReactNode {
  const t = useTranslations('hurkle.compass');
  return (
    <g className="hurkle-compass">
      <circle r="47" />
      {POINTS.map((point) => (
        <text key={point} x={headingOf(point).x * 35} y={5 - headingOf(point).y * 35}>
          {t(point)}
        </text>
      ))}
      {clue ? (
        <path
          d="M-22-5H6v-9l21 14L6 14V5h-28z"
          style={{ transform: `rotate(${angleOf(clue)}deg)` }}
        />
      ) : (
        <text className="unknown" y="13">
          ?
        </text>
      )}
    </g>
  );
}

/** Where there is room: the latest clue on a compass, and then the hurkle itself. */
export const Spotlight = memo(function Spotlight({
  state: { hunt, earlierHunts },
}: {
  state: HurkleState;
}): ReactNode {
  return (
    <div className="hurkle-spotlight">
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        {!hunt.place && <Compass clue={latestOf(hunt.guesses)?.clue} />}
        {isFound(hunt) && (
          <g className="hurkle-rays">
            {RAYS.map((turn) => (
              <path key={turn} d="M-6-49H6L-6 49H6z" transform={turn} />
            ))}
          </g>
        )}
        {hunt.place && (
          <g transform="translate(-41 -41) scale(1.28)">
            <g className="hurkle-dance">
              <Creature
                hurkle={hurkleAt(hunt.place, earlierHunts.length)}
                cheeky={!isFound(hunt)}
              />
            </g>
          </g>
        )}
      </svg>
    </div>
  );
});
