import { useMemo, useState } from 'react';
import type { QuestionForm, SetContents, SetDraft } from '@/lib/questions/set-protocol';
import { blankForm, toForm } from './question-form';

export interface SetEdits {
  draft: SetDraft;
  /** Whether there is anything to discard. */
  isEdited: boolean;
  /** The saved questions with the draft laid over them. */
  forms: QuestionForm[];
  changeSet(fields: Partial<SetDraft>): void;
  changeQuestion(form: QuestionForm, fields: Partial<QuestionForm>): void;
  add(forms: QuestionForm[]): void;
}

/** The draft holds only what differs from the saved set, so it stays small however large that is. */
export function useSetEdits(saved: SetContents, restored: SetDraft | null): SetEdits {
  const [initial] = useState<SetDraft>(() => ({
    title: saved.title,
    accentsMatter: saved.accentsMatter,
    changed: saved.questions.length > 0 ? [] : [blankForm('text')],
    removed: [],
  }));
  const [draft, setDraft] = useState(restored ?? initial);
  const savedForms = useMemo(() => saved.questions.map(toForm), [saved]);
  const forms = useMemo(() => {
    const byId = new Map([...savedForms, ...draft.changed].map((form) => [form.id, form]));
    for (const id of draft.removed) byId.delete(id);
    return [...byId.values()];
  }, [savedForms, draft.changed, draft.removed]);

  return {
    draft,
    isEdited: draft !== initial,
    forms,
    changeSet: (fields) => setDraft((latest) => ({ ...latest, ...fields })),
    add: (added) => setDraft((latest) => ({ ...latest, changed: [...latest.changed, ...added] })),
    changeQuestion: (form, fields) =>
      setDraft((latest) => {
        // A picture arrives some time after it was chosen, and the teacher may have typed on.
        const found = latest.changed.findIndex(({ id }) => id === form.id);
        const edited = { ...(latest.changed[found] ?? form), ...fields };
        const changed =
          found < 0 ? [...latest.changed, edited] : latest.changed.with(found, edited);
        return { ...latest, changed };
      }),
  };
}
