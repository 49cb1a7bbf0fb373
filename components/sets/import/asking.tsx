import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Ask } from '@/lib/import/types';
import { offer, type OptionsProps, rulesFor } from './reading-options';

/** What the file leaves open, with a button for each likely reply. */
export function Asking({ ask, ...props }: OptionsProps & { ask: Ask }): ReactNode {
  const { preview, options } = props;
  const t = useTranslations('import');
  const { separators = [], table } = preview;
  // Stars would have been found without asking.
  const rules = rulesFor(preview)
    .filter((rule) => rule !== 'starred')
    .map((rightAnswer) =>
      offer(props, `${t('rule')} ${t(`rules.${rightAnswer}`)}`, { rightAnswer }),
    );
  const replies: Record<Ask, ReactNode> = {
    separator: separators.map((separator) =>
      offer(props, t('useSeparator', { separator }), { separator }),
    ),
    columns: !options.columns && offer(props, t('confirmColumns'), { columns: table?.columns }),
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
