import { parseResponse } from 'hono/client';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '@/components/launch/teacher-api';
import { LIMITS } from '@/lib/questions/written';
import type { SetSummary } from '@/lib/store/sets/schemas';
import { EditorLoader, type Subject } from './editor/editor-loader';
import { type Attempt, Failure, useAttempt } from './failure';
import { NewSetImporter } from './import/new-set-importer';
import type { Source } from './import/source';
import { NotLoaded } from './not-loaded';
import './sets.css';
import { useLoaded } from './use-loaded';

export interface Workspace {
  /** Undefined until they have loaded. */
  sets: SetSummary[] | undefined;
  /** Whether `sets` is what the server last said, with nothing newer on its way. */
  isCurrent: boolean;
  reload(): void;
  attempt: Attempt;
  /** Someone else's set opens as a copy, which exists only once it is saved. */
  edit(set: SetSummary): void;
  duplicate(set: SetSummary): Promise<void>;
  newSetButtons: ReactNode;
  /** Drafts, failures and whichever dialog is open. */
  notices: ReactNode;
}

interface WorkspaceOptions {
  /** The set that an activity already uses, which is listed even if it has been deleted. */
  assigned?: string | null;
  onSaved?(setId: string, title: string): void;
}

/** What the picker and the sets page share: the teacher's sets, and the ways to make and edit one. */
export function useWorkspace({ assigned, onSaved }: WorkspaceOptions = {}): Workspace {
  const t = useTranslations('sets');
  const library = useLoaded(
    useCallback(
      () => parseResponse(api.sets.$get({ query: { assigned: assigned || undefined } })),
      [assigned],
    ),
  );
  const attempt = useAttempt();
  const [open, setOpen] = useState<'import' | Subject>();
  const [source, setSource] = useState<Source>('');
  const { sets, drafts = [] } = library.value ?? {};
  const { reload } = library;
  // Another tab may have changed the sets while this one was out of sight.
  useEffect(() => {
    const catchUp = (): void => (document.hidden ? undefined : reload());
    document.addEventListener('visibilitychange', catchUp);
    return () => document.removeEventListener('visibilitychange', catchUp);
  }, [reload]);

  const close = (): void => {
    setOpen(undefined);
    reload();
  };
  const saved = (setId: string, title: string): void => {
    close();
    onSaved?.(setId, title);
  };
  const copyTitle = ({ title }: SetSummary): string =>
    t('library.copyTitle', { title }).slice(0, LIMITS.title);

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
        onClick={() => setOpen({ setId: crypto.randomUUID(), startFrom: 'nothing' })}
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
          <button type="button" className="button small" onClick={() => setOpen({ setId })}>
            {t('library.continue')}
          </button>
        </p>
      ))}
      {open === 'import' && (
        <NewSetImporter
          source={source}
          onSourceChange={setSource}
          onSaved={saved}
          onClose={close}
        />
      )}
      {typeof open === 'object' && <EditorLoader subject={open} onSaved={saved} onClose={close} />}
    </>
  );
  return {
    sets,
    isCurrent: !library.isLoading && !library.error,
    reload,
    attempt,
    edit(set) {
      const startFrom = { setId: set.id, title: copyTitle(set) };
      setOpen(set.isOwn ? { setId: set.id } : { setId: crypto.randomUUID(), startFrom });
    },
    duplicate: (set) =>
      api.sets[':id'].duplicate
        .$post({ param: { id: set.id }, json: { title: copyTitle(set) } })
        .then(() => undefined)
        // The copy may exist though its reply was lost.
        .finally(reload),
    newSetButtons,
    notices,
  };
}
