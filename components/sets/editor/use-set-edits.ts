import { useCallback, useMemo, useRef, useState } from 'react';
import type { DecimalMark } from '@/lib/questions/decimal-mark';
import { rewriteNumber } from '@/lib/questions/written-number';
import type { QuestionForm, SetContents, SetDraft } from '@/lib/store/sets/schemas';
import { blankForm, toForm } from './question-form';

export type Draft = Required<SetDraft>;

/** What an editor opens with. */
export interface Opening {
  /** For a set that is not saved, nothing or the questions that it is a copy of. */
  contents: SetContents;
  isSaved: boolean;
  restored: SetDraft | null;
  /** Absent for an id that has just been made up. */
  version?: string;
}

export interface SetEdits {
  draft: Draft;
  /** The draft as it is now, for work that has been waiting. */
  latest(): Draft;
  /** Whether there is anything to discard. */
  isEdited: boolean;
  isAsRestored: boolean;
  /** The saved questions with the draft laid over them. */
  forms: QuestionForm[];
  formsOf(draft: Draft): QuestionForm[];
  changeSet(fields: Partial<Draft>): void;
  changeMark(mark: DecimalMark): void;
  changeQuestion(form: QuestionForm, fields: Partial<QuestionForm>): void;
  add(forms: QuestionForm[]): void;
}

/** Number questions keep their values. Typed answers stay as written, and are read the new way. */
function withMark(draft: SetDraft, decimalMark: DecimalMark): Draft {
  const rewrite = (text: string): string =>
    rewriteNumber(text, draft.decimalMark ?? 'point', decimalMark);
  const changed = draft.changed.map((form) => ({
    ...form,
    value: rewrite(form.value),
    tolerance: rewrite(form.tolerance),
  }));
  return { ...draft, decimalMark, changed };
}

function firstDraft({ contents: { questions, ...fields }, isSaved, restored }: Opening): Draft {
  if (restored) return withMark(restored, restored.decimalMark ?? fields.decimalMark);
  const changed = isSaved ? [] : questions.map((question) => toForm(question, fields.decimalMark));
  return { ...fields, changed: questions.length > 0 ? changed : [blankForm('text')], removed: [] };
}

/** The draft holds only what differs from the saved set, so it stays small however large that is. */
export function useSetEdits(opening: Opening): SetEdits {
  const { contents, isSaved, restored } = opening;
  const [first] = useState(() => firstDraft(opening));
  const [draft, setDraft] = useState(first);
  const latest = useRef(first);
  const update = (change: (draft: Draft) => Partial<Draft>): void => {
    latest.current = { ...latest.current, ...change(latest.current) };
    setDraft(latest.current);
  };

  const mark = draft.decimalMark;
  const savedForms = useMemo(
    () => (isSaved ? contents.questions.map((question) => toForm(question, mark)) : []),
    [contents, isSaved, mark],
  );
  const formsOf = useCallback(
    ({ changed, removed }: Draft) => {
      const byId = new Map([...savedForms, ...changed].map((form) => [form.id, form]));
      for (const id of removed) byId.delete(id);
      return [...byId.values()];
    },
    [savedForms],
  );

  return {
    draft,
    latest: useCallback(() => latest.current, []),
    isEdited: restored !== null || draft !== first,
    isAsRestored: restored !== null && draft === first,
    forms: useMemo(() => formsOf(draft), [formsOf, draft]),
    formsOf,
    changeSet: (fields) => update(() => fields),
    changeMark: (chosen) => update((current) => withMark(current, chosen)),
    add: (added) => update(({ changed }) => ({ changed: [...changed, ...added] })),
    changeQuestion: (form, fields) =>
      update(({ changed }) => {
        const found = changed.findIndex(({ id }) => id === form.id);
        const edited = { ...(changed[found] ?? form), ...fields };
        return { changed: found < 0 ? [...changed, edited] : changed.with(found, edited) };
      }),
  };
}
