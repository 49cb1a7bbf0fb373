import { type ReactNode, useRef, useState } from 'react';
import { useTranslations } from 'use-intl';
import { ApiRefusal, callApi } from '@/components/ui/api';
import { toGift } from '@/lib/questions/export/gift';
import type { WrittenQuestion } from '@/lib/questions/question';
import type { SetContents, SetDraft } from '@/lib/questions/set-protocol';
import { LIMITS, tidyText } from '@/lib/questions/written';
import { Confirm } from '../confirm';
import { Failure, useAttempt } from '../failure';
import { download } from '../files';
import { Importer } from '../import/importer';
import type { Source } from '../import/source';
import { Modal } from '../modal';
import { saveSet, suggestTitle } from '../saving';
import { SetFields } from '../set-fields';
import { blankForm, formFault, isUntouched, toForm, toQuestion } from './question-form';
import { QuestionList, type QuestionListHandle } from './question-list';
import { useDraftKeeper } from './use-draft';
import { useSetEdits } from './use-set-edits';

export interface EditorProps {
  token: string;
  setId: string;
  saved: SetContents;
  restored: SetDraft | null;
  onSaved(setId: string, title: string): void;
  onClose(): void;
}

export function Editor({
  token,
  setId,
  saved,
  restored,
  onSaved,
  onClose,
}: EditorProps): ReactNode {
  const t = useTranslations('sets');
  const edits = useSetEdits(saved, restored);
  const { draft, forms } = edits;
  const keeper = useDraftKeeper(token, setId, draft);
  const attempt = useAttempt();
  const list = useRef<QuestionListHandle>(null);
  const [isStrict, setStrict] = useState(false);
  const [above, setAbove] = useState<'import' | 'discard'>();
  const [source, setSource] = useState<Source>('');

  const removed = new Set(draft.removed);
  const changed = draft.changed.filter((form) => !removed.has(form.id) && !isUntouched(form));
  const unfinished = isStrict ? changed.filter(formFault).length : 0;
  const suggestion = suggestTitle(forms.map(({ prompt }) => prompt)) || t('untitled');

  async function save(): Promise<void> {
    const faulty = changed.find(formFault);
    setStrict(Boolean(faulty));
    if (faulty) return list.current?.reveal(forms.indexOf(faulty), faulty.id);
    const title = tidyText(draft.title) || suggestion;
    const emptied = draft.changed.filter(isUntouched).map(({ id }) => id);
    const change = {
      ...draft,
      title,
      changed: changed.map(toQuestion),
      removed: [...removed, ...emptied],
    };
    await keeper.finish(() => saveSet(token, setId, change));
    onSaved(setId, title);
  }
  async function discard(): Promise<void> {
    await keeper.finish(() => callApi(token, `sets/${setId}/discard`, {}));
    onClose();
  }
  async function addImported(questions: WrittenQuestion[]): Promise<void> {
    const blanks = draft.changed.filter(isUntouched).map(({ id }) => id);
    const kept = forms.filter(({ id }) => !blanks.includes(id)).length;
    if (kept + questions.length > LIMITS.questions) throw new ApiRefusal(422, 'manyQuestions', '');
    edits.changeSet({ removed: [...removed, ...blanks] });
    edits.add(questions.map((question) => toForm({ ...question, id: crypto.randomUUID() })));
    list.current?.reveal(kept);
    setSource('');
    setAbove(undefined);
  }
  function addBlank(): void {
    const form = blankForm(forms.at(-1)?.kind ?? 'text');
    edits.add([form]);
    setStrict(false);
    list.current?.reveal(forms.length, form.id);
  }
  const rescue = (): void =>
    download(new Blob([toGift(changed.map(toQuestion), new Map())]), `${suggestion}.gift.txt`);

  const footer = (
    <>
      {keeper.error ? (
        <Failure error={keeper.error}>
          {t('editor.draft.failed')}
          <button type="button" className="button small" onClick={rescue}>
            {t('editor.rescue')}
          </button>
        </Failure>
      ) : (
        <Failure error={attempt.error} />
      )}
      {unfinished > 0 && (
        <p className="notice bad set-remarks" role="alert">
          {t('editor.unfinished', { count: unfinished })}
        </p>
      )}
      <div className="row set-actions">
        <button
          type="button"
          className="button small"
          disabled={forms.length >= LIMITS.questions}
          onClick={addBlank}
        >
          {t('editor.add')}
        </button>
        <button type="button" className="button small" onClick={() => setAbove('import')}>
          {t('library.import')}
        </button>
        {edits.isEdited && (
          <button type="button" className="button quiet small" onClick={() => setAbove('discard')}>
            {t('editor.discard')}
          </button>
        )}
        <button
          type="button"
          className="button primary"
          aria-busy={attempt.isBusy}
          onClick={() => attempt.run(save)}
        >
          {t('editor.save')}
        </button>
      </div>
    </>
  );
  const closeAbove = (): void => setAbove(undefined);
  return (
    <>
      <Modal
        title={t(saved.questions.length > 0 ? 'editor.title' : 'editor.new')}
        onDismiss={() => attempt.run(() => keeper.flush().then(onClose))}
        aside={edits.isEdited && t(keeper.isKept ? 'editor.draft.kept' : 'editor.draft.waiting')}
        footer={footer}
      >
        {draft === restored && <p className="notice good">{t('editor.restored')}</p>}
        <SetFields values={draft} suggestion={suggestion} onChange={edits.changeSet} />
        <QuestionList ref={list} token={token} edits={edits} isStrict={isStrict} />
      </Modal>
      {above === 'import' && (
        <Importer
          {...{ token, source }}
          onSourceChange={setSource}
          verb="add"
          onAccept={addImported}
          onClose={closeAbove}
        />
      )}
      {above === 'discard' && (
        <Confirm
          title={t('editor.discardTitle')}
          action={t('editor.discard')}
          onConfirm={discard}
          onCancel={closeAbove}
        />
      )}
    </>
  );
}
