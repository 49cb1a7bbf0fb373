import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import {
  type Encoding,
  ENCODINGS,
  type ImportOptions,
  type ImportPreview,
  KEYED_RULES,
  type RightAnswerRule,
  TEXT_FORMATS,
  UNKEYED_RULES,
} from '@/lib/import/types';
import { Columns } from './columns';
import { Menu } from './menu';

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

const asSeparator = (typed: string): string | undefined => typed.replaceAll('"', '') || undefined;

/** Each change forgets the choices that rested on the old value. */
export function ReadingOptions({ preview, options, onChange }: OptionsProps): ReactNode {
  const t = useTranslations('import');
  const { format, table } = preview;
  const { encoding, separator, rowSeparator } = options;
  const separatorField = (name: 'separator' | 'rowSeparator', found: string): ReactNode => (
    <label className="field">
      {t(name)}
      <input
        size={10}
        maxLength={20}
        value={options[name] ?? ''}
        placeholder={found}
        onChange={({ target }) =>
          onChange({
            format: 'table',
            encoding,
            separator,
            rowSeparator,
            [name]: asSeparator(target.value),
          })
        }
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
        {TEXT_FORMATS.some((each) => each === format) && (
          <Menu
            label={t('format')}
            value={format}
            choices={TEXT_FORMATS.map((each) => [each, t(`formatNames.${each}`)])}
            onChange={(chosen) => onChange({ encoding, format: chosen as ImportOptions['format'] })}
          />
        )}
        {format === 'table' &&
          separatorField('separator', table?.separator?.replace('\t', t('tab')) ?? '')}
        {format === 'table' && separatorField('rowSeparator', t('newLine'))}
        {preview.questions.some(({ kind }) => kind === 'text') && table && (
          <label className="field">
            {t('answerSeparator')}
            <input
              size={10}
              maxLength={20}
              value={options.answerSeparator ?? ''}
              onChange={({ target }) =>
                onChange({
                  ...options,
                  answerSeparator: asSeparator(target.value),
                  acceptParts: undefined,
                })
              }
            />
          </label>
        )}
        {preview.encoding && (
          <Menu
            label={t('encoding')}
            value={preview.encoding}
            choices={ENCODINGS.map((each) => [each, each])}
            onChange={(chosen) => onChange({ ...options, encoding: chosen as Encoding })}
          />
        )}
        {table?.sheet !== undefined && (
          <Menu
            label={t('sheet')}
            value={table.sheet}
            choices={table.sheets.map((name) => [name, name])}
            onChange={(sheet) => onChange({ sheet })}
          />
        )}
        {table && (
          <Menu
            label={t('headerRow')}
            value={String(table.headerRow)}
            choices={[
              ['0', t('noHeader')],
              ...table.topRows.map(
                ({ number }) => [String(number), t('place', { unit: 'row', number })] as const,
              ),
            ]}
            onChange={(row) => onChange({ ...options, headerRow: Number(row) })}
          />
        )}
        {table?.rightAnswer && rulesFor(preview).length > 0 && (
          <Menu
            label={t('rule')}
            value={table.rightAnswer}
            choices={rulesFor(preview).map((rule) => [rule, t(`rules.${rule}`)])}
            onChange={(rule) => onChange({ ...options, rightAnswer: rule as RightAnswerRule })}
          />
        )}
      </div>
    </div>
  );
}
