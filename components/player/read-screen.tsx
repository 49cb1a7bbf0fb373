import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import { useTranslations } from 'use-intl';
import { useReadAloud, wordsIn } from '@/components/question/read-aloud';
import { Icon } from '@/components/ui/icon';

const screenInWords = (): string =>
  wordsIn(document.querySelector('.screen-body') ?? document.querySelector('main'));

interface ReadScreenProps {
  isPlaying: boolean;
  /** A warning in the top bar. */
  notice: string | null;
}

/** Reads aloud the screens around a game. The game reads its own words. */
export function ReadScreen({ isPlaying, notice }: ReadScreenProps): ReactNode {
  const t = useTranslations('question');
  const readAloud = useReadAloud();

  // iOS drops all speech until some has been asked for during a press, such as that of "Start".
  useLayoutEffect(() => {
    const wake = (): void => readAloud('');
    addEventListener('click', wake, { capture: true, once: true });
    return () => removeEventListener('click', wake, { capture: true });
  }, [readAloud]);

  // No browser speaks before the first press, so the first screen has only the button.
  const hasPlayed = useRef(false);
  useLayoutEffect(() => {
    if (isPlaying) readAloud('');
    else if (hasPlayed.current) readAloud(screenInWords(), 'next');
    hasPlayed.current ||= isPlaying;
  }, [isPlaying, readAloud]);

  useEffect(() => {
    if (notice) readAloud(notice, 'next');
  }, [notice, readAloud]);

  if (isPlaying) return null;
  return (
    <button className="button small" onClick={() => readAloud(screenInWords())}>
      <Icon name="sound" /> {t('readScreen')}
    </button>
  );
}
