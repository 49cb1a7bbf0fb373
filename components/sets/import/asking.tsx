import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Ask, ImportOptions } from '@/lib/import/types';
import { type OptionsProps, rulesFor } from './reading-options';

/** What the file leaves open, with a button for each likely reply. */
export function Asking({
  ask,
  preview,
  options,
  onChange,
}: OptionsProps & { ask: Ask }): ReactNode {
  const t = useTranslations('import');
  const { separators = [], table } = preview;
  const reply = (label: string, answer: ImportOptions): ReactNode => (
    <button
      key={label}
      type="button"
      className="button small"
      onClick={() => onChange({ ...options, ...answer })}
    >
      {label}
    </button>
  );
  // Stars would have been found without asking.
  const rules = rulesFor(preview)
    .filter((rule) => rule !== 'starred')
    .map((rightAnswer) => reply(`${t('rule')} ${t(`rules.${rightAnswer}`)}`, { rightAnswer }));
  const replies: Record<Ask, ReactNode> = {
    separator: separators.map((separator) =>
      reply(t('useSeparator', { separator }), { separator }),
    ),
    columns: !options.columns && reply(t('confirmColumns'), { columns: table?.columns }),
    rightChoice: rules,
    keyMeaning: rules,
  };
  return (
    <div className="notice warn stack set-asking">
      <strong role="alert">{t(`asks.${ask}`)}</strong>
      <div className="row">{replies[ask]}</div>
      {ask === 'rightChoice' && <p>{t('orColumn')}</p>}
    </div>
  );
}
