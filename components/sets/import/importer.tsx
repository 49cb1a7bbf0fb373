import { type ReactNode, useCallback, useState } from 'react';
import { useTranslations } from 'use-intl';
import { ApiRefusal } from '@/components/ui/api';
import type { DecimalMark } from '@/lib/questions/decimal-mark';
import type { ImportOptions, ImportPreview } from '@/lib/questions/import/types';
import type { WrittenQuestion } from '@/lib/questions/question';
import { LIMITS } from '@/lib/questions/written';
import { Failure, useAttempt } from '../failure';
import { fetchFile } from '../files';
import { Modal } from '../modal';
import { NotLoaded } from '../not-loaded';
import { useLoaded } from '../use-loaded';
import { Preview } from './preview';
import { type Source, SourceField } from './source';

const TYPING_PAUSE_MS = 400;

interface ImporterProps {
  token: string;
  /** Held by the caller, so that closing the dialog by accident loses no paste. */
  source: Source;
  onSourceChange(source: Source): void;
  verb: 'save' | 'add';
  /** That of the set which the questions join. They are handed over written in it. */
  decimalMark?: DecimalMark;
  /** Fields to show beside the button once there are questions. */
  fields?(questions: WrittenQuestion[]): ReactNode;
  onAccept(questions: WrittenQuestion[]): Promise<void>;
  onClose(): void;
}

async function readSource(
  token: string,
  source: Source,
  given: ImportOptions,
  signal: AbortSignal,
): Promise<ImportPreview | null> {
  const isPaste = typeof source === 'string';
  if (isPaste && !source.trim()) return null;
  const body = isPaste ? new Blob([source]) : source;
  if (body.size > LIMITS.fileBytes) throw new ApiRefusal(413, 'largeFile', '');
  const options = JSON.stringify({ ...given, fileName: isPaste ? undefined : source.name });
  const response = await fetchFile(token, `import?${new URLSearchParams({ options })}`, {
    body,
    signal,
  });
  return (await response.json()) as ImportPreview;
}

export function Importer({
  token,
  source,
  onSourceChange,
  verb,
  fields,
  onAccept,
  onClose,
}: ImporterProps): ReactNode {
  const t = useTranslations('import');
  const title = useTranslations('sets.library')('import');
  const [options, setOptions] = useState<ImportOptions>({});
  const read = useCallback(
    (signal: AbortSignal) => readSource(token, source, options, signal),
    [token, source, options],
  );
  const loaded = useLoaded(read, source && typeof source === 'string' ? TYPING_PAUSE_MS : 0);
  const attempt = useAttempt();
  const preview = loaded.error ? null : loaded.value;
  const questions = preview?.questions ?? [];
  const count = questions.length;

  const changeSource = (next: Source): void => {
    // Mending a line of a paste keeps the answers given about it.
    if (!next || typeof next !== 'string') setOptions({});
    onSourceChange(next);
  };
  const status = (): string => {
    if (loaded.isLoading && source) return t('reading');
    if (!preview || preview.ask) return '';
    const left = preview.skipped.length;
    return t('found', { count }) + (left > 0 ? `, ${t('skipped', { count: left })}` : '');
  };
  const footer = (
    <>
      <Failure error={attempt.error} />
      {count > 0 && fields?.(questions)}
      <div className="row spread set-outcome">
        <strong role="status">{status()}</strong>
        <button
          type="button"
          className="button primary"
          disabled={count === 0 || loaded.isLoading}
          aria-busy={attempt.isBusy}
          onClick={() => attempt.run(() => onAccept(questions))}
        >
          {t(verb, { count })}
        </button>
      </div>
    </>
  );
  return (
    <Modal title={title} onDismiss={onClose} footer={footer}>
      <SourceField source={source} onChange={changeSource} />
      {loaded.error !== undefined && <NotLoaded loaded={loaded} />}
      {preview && <Preview preview={preview} options={options} onChange={setOptions} />}
    </Modal>
  );
}
