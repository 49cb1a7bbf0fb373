import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTranslations } from 'use-intl';
import { OneOf } from '@/components/ui/chips';
import type { DeckShape } from '@/lib/games/game';
import { DEFAULT_SOURCE, type QuestionSource } from '@/lib/questions/source';
import { ArithmeticForm } from './arithmetic-form';

const SetChooser = lazy(async () => ({
  default: (await import('@/components/sets/set-chooser')).SetChooser,
}));

interface SourceFormProps {
  value: QuestionSource;
  shape: DeckShape;
  onChange(value: QuestionSource, setTitle?: string): void;
}

export function SourceForm({ value, shape, onChange }: SourceFormProps): ReactNode {
  const t = useTranslations('picker');
  // Looking at the other kind and coming back loses nothing.
  const [other, setOther] = useState<QuestionSource>(
    value.kind === 'set' ? DEFAULT_SOURCE : { kind: 'set', setId: '' },
  );
  return (
    <section className="card stack source-form">
      <OneOf
        legend={t('questions')}
        options={['arithmetic', 'set']}
        label={(kind) => t(`sources.${kind}`)}
        value={value.kind}
        onChange={() => {
          setOther(value);
          onChange(other);
        }}
      />
      {value.kind === 'arithmetic' ? (
        <ArithmeticForm value={value} shape={shape} onChange={onChange} />
      ) : (
        <Suspense>
          <SetChooser
            value={value.setId || null}
            onChange={(setId: string, title?: string) => onChange({ kind: 'set', setId }, title)}
            note={({ questionCount: count }) =>
              shape.oneTable &&
              count < shape.count && <p className="hint">{t('shortRound', { count })}</p>
            }
          />
        </Suspense>
      )}
    </section>
  );
}
