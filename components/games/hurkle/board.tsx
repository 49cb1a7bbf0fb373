import { type ReactNode, type RefObject, useEffect, useId, useRef, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { BoardProps } from '@/components/games/game-ui';
import { Confetti } from '@/components/player/confetti';
import { useLatest } from '@/components/player/keys';
import { usePlayer } from '@/components/player/player-context';
import { melody } from '@/components/player/sound';
import { TapShield } from '@/components/player/tap-shield';
import { useReadAloud } from '@/components/question/read-aloud';
import { axesOf, type Axis, isWithin, wholeArea } from '@/lib/games/hurkle/field';
import { type Hunt, type HurkleMove, type HurkleState, isFound } from '@/lib/games/hurkle/rules';
import { ClueList, HuntInWords } from './clues';
import { Collection } from './collection';
import { type Entry, GuessForm } from './guess-form';
import { useHuntReview } from './hunt-review';
import { HurkleMap } from './map';
import { writeNumber } from './map-scale';
import { Spotlight } from './spotlight';
import './board.css';

type HurkleProps = BoardProps<HurkleMove, HurkleState>;

const NO_ENTRY: Entry = { x: '', y: '' };
const RUSTLE = melody([0, 5], 80);
const CHEER = melody([3, 7, 10, 15, 19, 15, 22], 85);
const GIGGLE = melody([14, 10, 14, 10, 5, 0], 100);

/** Sounds each clue, and reads aloud the element that it gives whenever that has news. */
function useHeardClues(hunt: Hunt, refusals: number): RefObject<HTMLDivElement | null> {
  const { sound } = usePlayer();
  const readAloud = useReadAloud();
  const status = useRef<HTMLDivElement>(null);
  const guesses = hunt.guesses.length;
  const [guessesAtFirst] = useState(guesses);
  const chime = useLatest(() => sound(hunt.place ? (isFound(hunt) ? CHEER : GIGGLE) : RUSTLE));
  useEffect(() => {
    if (guesses > guessesAtFirst) chime.current();
  }, [guesses, guessesAtFirst, chime]);
  useEffect(() => readAloud(status.current?.textContent ?? ''), [guesses, refusals, readAloud]);
  return status;
}

function HuntBoard({ state, play, live, waiting }: HurkleProps): ReactNode {
  const t = useTranslations('hurkle');
  const { settings, hunt } = state;
  const [entry, setEntry] = useState(NO_ENTRY);
  const [refused, setRefused] = useState<{ axis: Axis | null; count: number }>({
    axis: null,
    count: 0,
  });
  const { guesses, explanation, button } = useHuntReview(state);
  const statusId = useId();
  const isHunting = live && !hunt.place;
  const nextButton = useRef<HTMLButtonElement>(null);
  // Not at once, or a second Enter on the last guess would skip the hurkle's reveal.
  const focusNext = (): void => nextButton.current?.focus({ preventScroll: true });
  const status = useHeardClues(hunt, refused.count);

  const area = wholeArea(settings);
  const point = { x: parseInt(entry.x), y: settings.layout === 'line' ? 0 : parseInt(entry.y) };
  const wrongAxis = axesOf(settings).find((axis) => !isWithin(area[axis], point[axis]));
  const canTap = isHunting && settings.tapping;

  function guess(): Axis | null {
    // A second press finds the boxes empty, and must not hide the clue that the first one earned.
    const isSecondPress = hunt.guesses.length > 0 && !entry.x && !entry.y;
    if (waiting || isSecondPress) return null;
    if (wrongAxis) {
      setRefused({ axis: wrongAxis, count: refused.count + 1 });
      return wrongAxis;
    }
    // Adding 0 turns a typed −0 into 0.
    play({ type: 'guess', x: point.x + 0, y: point.y + 0 });
    setEntry(NO_ENTRY);
    setRefused({ ...refused, axis: null });
    return null;
  }

  return (
    <div className={`hurkle hurkle-${settings.layout}`}>
      <Collection state={state} />
      <div className="hurkle-ground">
        <HurkleMap
          state={state}
          guesses={guesses}
          aim={canTap && !wrongAxis ? point : null}
          onTap={canTap ? ({ x, y }) => setEntry({ x: String(x), y: String(y) }) : undefined}
        />
      </div>
      <div className="hurkle-status" ref={status} id={statusId} role="status" aria-busy={waiting}>
        {refused.axis ? (
          <p key={refused.count} className="hurkle-refusal">
            {t('offGrid', {
              axis: refused.axis,
              min: writeNumber(area[refused.axis].min),
              max: area[refused.axis].max,
            })}
          </p>
        ) : (
          <p>{explanation ?? <HuntInWords state={state} />}</p>
        )}
      </div>
      <ClueList field={settings} guesses={guesses} />
      <Spotlight state={state} />
      {isHunting && (
        <GuessForm
          field={settings}
          entry={entry}
          describedBy={statusId}
          onChange={setEntry}
          onGuess={guess}
        />
      )}
      {live && !isHunting && (
        <div className="stack hurkle-form">
          <button
            ref={nextButton}
            className="button primary big"
            onClick={() => play({ type: 'next-hunt' })}
          >
            {t('nextHunt')}
          </button>
          {button}
        </div>
      )}
      {live && (hunt.place ?? state.earlierHunts.length > 0) && (
        <TapShield key={String(isHunting)} onGone={focusNext} />
      )}
      {live && isFound(hunt) && <Confetti />}
    </div>
  );
}

export function HurkleBoard(props: HurkleProps): ReactNode {
  return <HuntBoard key={props.state.earlierHunts.length} {...props} />;
}
