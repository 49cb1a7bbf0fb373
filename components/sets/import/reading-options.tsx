import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Select } from '@/components/ui/select';
import { ENCODINGS, KEYED_RULES, TEXT_FORMATS, UNKEYED_RULES } from '@/lib/import/option-values';
import type { ImportOptions, ImportPreview, RightAnswerRule } from '@/lib/import/types';
import { Columns } from './columns';

export interface OptionsProps {
  preview: ImportPreview;
  options: ImportOptions;
  onChange(options: ImportOptions): void;
}

export function rulesFor({ table, ask }: ImportPreview): readonly RightAnswerRule[] {
  if (!table?.columns.includes('choice')) return [];
  const isKeyed = KEYED_RULES.some((rule) => rule === table.rightAnswer) || ask === 'keyMeaning';
  return isKeyed ? KEYED_RULES : UNKEYED_RULES;
}

/** A button that changes how the source is read. */
export function offer(props: OptionsProps, label: string, change: ImportOptions): ReactNode {
  const accept = (): void => props.onChange({ ...props.options, ...change });
  return (
    <button key={label} type="button" className="button small" onClick={accept}>
      {label}
    </button>
  );
}

type Separator = 'separator' | 'rowSeparator' | 'answerSeparator';

const asSeparator = (typed: string): string | undefined => typed.replaceAll('"', '') || undefined;

/** Each change forgets the choices that rested on the old value. */
export function ReadingOptions({ preview, options, onChange }: OptionsProps): ReactNode {
  const t = useTranslations('import');
  const { format, table } = preview;
  const textFormat = TEXT_FORMATS.find((each) => each === format);
  const { encoding, separator, rowSeparator } = options;
  const splitting: ImportOptions = { format: 'table', encoding, separator, rowSeparator };
  const separatorField = (name: Separator, kept: ImportOptions, found?: string): ReactNode => (
    <label className="field">
      {t(name)}
      <input
        size={10}
        maxLength={20}
        value={options[name] ?? ''}
        placeholder={found}
        onChange={({ target }) => onChange({ ...kept, [name]: asSeparator(target.value) })}
      />
    </label>
  );
  return (
    <div className="stack">
      {table && (
        <Columns
          table={table}
          columns={options.columns ?? table.columns}
          onChange={(columns) => onChange({ ...options, columns, rightAnswer: undefined })}
        />
      )}
      <div className="row">
        {textFormat && (
          <Select
            label={t('format')}
            value={textFormat}
            options={TEXT_FORMATS}
            nameOf={(each) => t(`formatNames.${each}`)}
            onChange={(chosen) => onChange({ encoding, format: chosen })}
          />
        )}
        {format === 'table' &&
          separatorField('separator', splitting, table?.separator?.replace('\t', t('tab')) ?? '')}
        {format === 'table' && separatorField('rowSeparator', splitting, t('newLine'))}
        {preview.questions.some(({ kind }) => kind === 'text') &&
          table &&
          separatorField('answerSeparator', { ...options, acceptParts: undefined })}
        {preview.encoding && (
          <Select
            label={t('encoding')}
            value={preview.encoding}
            options={ENCODINGS}
            onChange={(chosen) => onChange({ ...options, encoding: chosen })}
          />
        )}
        {table?.sheet !== undefined && (
          <Select
            label={t('sheet')}
            value={table.sheet}
            options={table.sheets}
            onChange={(sheet) => onChange({ sheet })}
          />
        )}
        {table && (
          <Select
            label={t('headerRow')}
            value={table.headerRow}
            options={[0, ...table.topRows.map(({ number }) => number)]}
            nameOf={(number) => (number ? t('place', { unit: 'row', number }) : t('noHeader'))}
            onChange={(headerRow) => onChange({ ...options, headerRow })}
          />
        )}
        {table?.rightAnswer && rulesFor(preview).length > 0 && (
          <Select
            label={t('rule')}
            value={table.rightAnswer}
            options={rulesFor(preview)}
            nameOf={(rule) => t(`rules.${rule}`)}
            onChange={(rule) => onChange({ ...options, rightAnswer: rule })}
          />
        )}
      </div>
    </div>
  );
}
