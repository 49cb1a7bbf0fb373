import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { DecimalMark } from '@/lib/questions/decimal-mark';
import type { WrittenQuestion } from '@/lib/questions/question';
import { tidyText } from '@/lib/questions/written';
import { saveSet, suggestTitle } from '../saving';
import { SetFields } from '../set-fields';
import { Importer } from './importer';
import type { Source } from './source';

interface NewSetImporterProps {
  source: Source;
  onSourceChange(source: Source): void;
  onSaved(setId: string, title: string): void;
  onClose(): void;
}

export function NewSetImporter({ onSaved, ...props }: NewSetImporterProps): ReactNode {
  const t = useTranslations('sets');
  const { source } = props;
  // The same ids at every try, so that saving again after a lost reply adds nothing twice.
  const [ids] = useState(() => ({ set: crypto.randomUUID(), questions: [] as string[] }));
  const [values, setValues] = useState({ title: '', accentsMatter: false });
  const suggest = (questions: WrittenQuestion[]): string =>
    suggestTitle(
      typeof source === 'string'
        ? questions.map(({ prompt }) => prompt)
        : [source.name.replace(/\.\w+$/, '').replaceAll('_', ' ')],
    ) || t('untitled');

  async function save(questions: WrittenQuestion[], decimalMark: DecimalMark): Promise<void> {
    const title = tidyText(values.title) || suggest(questions);
    const changed = questions.map((question, index) => ({
      ...question,
      id: (ids.questions[index] ??= crypto.randomUUID()),
    }));
    await saveSet(ids.set, {
      ...values,
      title,
      decimalMark,
      changed,
      removed: ids.questions.slice(changed.length),
    });
    props.onSourceChange('');
    onSaved(ids.set, title);
  }

  return (
    <Importer
      {...props}
      verb="save"
      fields={(questions) => (
        <SetFields
          values={values}
          suggestion={suggest(questions)}
          onChange={(changed) => setValues({ ...values, ...changed })}
        />
      )}
      onAccept={save}
    />
  );
}
