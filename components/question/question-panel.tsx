import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useLocale, useTranslations } from 'use-intl';
import { useLatest } from '@/components/player/keys';
import { type Note, usePlayer } from '@/components/player/player-context';
import { Icon } from '@/components/ui/icon';
import {
  type AnswerMove,
  type OpenQuestion,
  type Quiz,
  type ShownQuestion,
  shownQuestion,
} from '@/lib/games/quiz';
import { terms } from '@/lib/questions/arithmetic';
import { DigitEntry } from './digit-entry';
import { readAloud } from './read-aloud';
import { WrittenEntry } from './written-entry';
import './question.css';

const PROMPT: Note[] = [
  [10, 70],
  [15, 110],
];
const UH_OH: Note[] = [
  [-5, 160],
  [-9, 320],
];
const ARPEGGIO: Note[] = [
  [3, 80],
  [7, 80],
  [10, 80],
  [15, 220],
];

interface QuestionPanelProps {
  quiz: Quiz;
  live: boolean;
  waiting: boolean;
  onAnswer(move: AnswerMove): void;
}

type TryProps = QuestionPanelProps & { question: ShownQuestion; spoken: string };

/** Times one try, from when it appears. */
function Try({ question, spoken, live, waiting, onAnswer }: TryProps): ReactNode {
  const { now } = usePlayer();
  const [shownAt] = useState(now);
  const keys = useRef<{ firstKeyMs: number; lastKeyMs: number }>(undefined);
  const onKey = (): void => {
    const ms = now() - shownAt;
    keys.current = { firstKeyMs: keys.current?.firstKeyMs ?? ms, lastKeyMs: ms };
  };
  const answer = (typed: string): void => {
    if (keys.current) onAnswer({ type: 'answer', typed, ...keys.current });
  };
  const entry = { live: live && !waiting, onKey, onAnswer: answer };
  return question.kind === 'arithmetic' ? (
    <DigitEntry {...entry} question={question} spoken={spoken} />
  ) : (
    <WrittenEntry {...entry} question={question} />
  );
}

function OpenPanel(
  props: QuestionPanelProps & { question: ShownQuestion; open: OpenQuestion },
): ReactNode {
  const {
    quiz: { verdict },
    question,
    open,
  } = props;
  const t = useTranslations('question');
  const locale = useLocale();
  const { sound, announce, accommodations } = usePlayer();
  const inWords = (answer: string): string =>
    question.kind === 'sealed' && question.input === 'true-false' ? t(answer) : answer;
  const spoken =
    question.kind === 'arithmetic'
      ? t(`spoken.${question.operation}`, {
          ...terms(question),
          [question.blank]: t('spoken.blank'),
        })
      : [question.prompt, ...question.choices].join('. ');
  const miss =
    verdict &&
    (open.revealed === null
      ? t('tryAgain', { typed: inWords(verdict.typed) })
      : t('revealed', { answer: inWords(open.revealed) }));

  const greet = useLatest(() => {
    sound(miss ? UH_OH : PROMPT);
    if (miss) announce([miss, verdict.feedback].join(' '));
    if (accommodations.readAloud) readAloud(miss ?? spoken, locale);
  });
  useEffect(() => greet.current(), [greet, open.try]);

  return (
    <div className={`question question-${question.kind}`} role="group" aria-label={t('group')}>
      <div className={miss ? 'stack shaken' : 'stack'} key={open.try}>
        {miss && (
          <p className={open.revealed === null ? 'notice bad' : 'notice warn'}>
            {miss} {verdict.feedback}
          </p>
        )}
        {/* It holds the place of a miss, so that the pad does not move under a finger. */}
        {!miss && question.kind === 'arithmetic' && (
          <p className="notice question-hint">{t('typeIt')}</p>
        )}
        <Try {...props} spoken={spoken} />
      </div>
      {accommodations.readAloud && (
        <button className="button small" onClick={() => readAloud(spoken, locale)}>
          <Icon name="sound" /> {t('readAgain')}
        </button>
      )}
    </div>
  );
}

/** Keep it mounted between questions: it also cheers the right answer that closes one. */
export function QuestionPanel(props: QuestionPanelProps): ReactNode {
  const { deck, open, verdict, asked } = props.quiz;
  const t = useTranslations('question');
  const { sound, announce } = usePlayer();
  const solved = asked - Number(open !== null && open.try > 1);
  const [solvedAtFirst] = useState(solved);
  const cheer = useLatest(() => {
    sound(ARPEGGIO);
    announce([t('right'), verdict?.feedback].join(' '));
  });
  useEffect(() => {
    if (solved > solvedAtFirst) cheer.current();
  }, [solved, solvedAtFirst, cheer]);

  const question = open && deck[open.index];
  if (open && question)
    return <OpenPanel key={solved} {...props} open={open} question={shownQuestion(question)} />;
  if (!verdict?.feedback) return null;
  return (
    <p className="notice good question-feedback">
      <Icon name="check" /> {t('right')} {verdict.feedback}
    </p>
  );
}
