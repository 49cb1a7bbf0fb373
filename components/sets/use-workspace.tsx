import { type ReactNode, useCallback, useState } from 'react';
import { useTranslations } from 'use-intl';
import { callApi } from '@/components/ui/api';
import type { SetLibrary, SetSummary } from '@/lib/questions/set-protocol';
import { EditorLoader } from './editor/editor-loader';
import { type Attempt, Failure, useAttempt } from './failure';
import { NewSetImporter } from './import/new-set-importer';
import type { Source } from './import/source';
import { NotLoaded } from './not-loaded';
import { duplicateSet } from './saving';
import './sets.css';
import { useLoaded } from './use-loaded';

export interface Workspace {
  /** Undefined until they have loaded. */
  sets: SetSummary[] | undefined;
  reload(): void;
  attempt: Attempt;
  /** Someone else's set is copied first. */
  edit(set: SetSummary): void;
  duplicate(set: SetSummary): void;
  newSetButtons: ReactNode;
  /** Drafts, failures and whichever dialog is open. */
  notices: ReactNode;
}

type Open = 'import' | { setId: string; isSaved: boolean };

/** What the picker and the sets page share: the teacher's sets, and the ways to make and edit one. */
export function useWorkspace(
  token: string,
  onSaved?: (setId: string, title: string) => void,
): Workspace {
  const t = useTranslations('sets');
  const library = useLoaded(useCallback(() => callApi<SetLibrary>(token, 'sets'), [token]));
  const attempt = useAttempt();
  const [open, setOpen] = useState<Open>();
  const [source, setSource] = useState<Source>('');
  const { sets, drafts = [] } = library.value ?? {};

  const close = (): void => {
    setOpen(undefined);
    library.reload();
  };
  const saved = (setId: string, title: string): void => {
    close();
    onSaved?.(setId, title);
  };
  const copy = (set: SetSummary): Promise<string> =>
    duplicateSet(token, set.id, t('library.copyTitle', { title: set.title }));

  const newSetButtons = (
    <>
      <button
        type="button"
        className={sets?.length === 0 ? 'button primary' : 'button'}
        onClick={() => setOpen('import')}
      >
        {t('library.import')}
      </button>
      <button
        type="button"
        className="button"
        onClick={() => setOpen({ setId: crypto.randomUUID(), isSaved: false })}
      >
        {t('library.write')}
      </button>
    </>
  );
  const notices = (
    <>
      <NotLoaded loaded={library} />
      <Failure error={attempt.error} />
      {drafts.map(({ setId, title }) => (
        <p key={setId} className="notice warn row spread">
          <span className="set-name">{t('library.draft', { title: title || t('untitled') })}</span>
          <button
            type="button"
            className="button small"
            onClick={() =>
              setOpen({ setId, isSaved: sets?.some(({ id }) => id === setId) ?? false })
            }
          >
            {t('library.continue')}
          </button>
        </p>
      ))}
      {open === 'import' && (
        <NewSetImporter
          {...{ token, source }}
          onSourceChange={setSource}
          onSaved={saved}
          onClose={close}
        />
      )}
      {typeof open === 'object' && (
        <EditorLoader token={token} {...open} onSaved={saved} onClose={close} />
      )}
    </>
  );
  return {
    sets,
    reload: library.reload,
    attempt,
    edit: (set) =>
      attempt.run(async () =>
        setOpen({ setId: set.isOwn ? set.id : await copy(set), isSaved: true }),
      ),
    duplicate: (set) => attempt.run(() => copy(set).then(library.reload)),
    newSetButtons,
    notices,
  };
}
