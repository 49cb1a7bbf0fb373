'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useId } from 'react';
import { StaleNotice } from '@/components/ui/stale-notice';
import { useHydrated } from '@/components/ui/use-hydrated';
import { brokenLimit, COMMENT_LIMITS, tidyComment } from '@/lib/progress/comment';
import type { Comment } from '@/lib/store/reports/comments';
import { useComment } from './use-comment';

interface Props {
  pupilId: string;
  name: string;
  comment: Comment;
}

/** A box on the screen, and on paper whatever is in the box, saved or not. */
export function CommentForm({ pupilId, name, comment }: Props): ReactNode {
  const t = useTranslations('comment');
  const teach = useTranslations('teach');
  const { typed, status, conflict, edit, save } = useComment(pupilId, comment);
  const isLocked = !useHydrated();
  const hintId = useId();
  const text = tidyComment(typed);
  const broken = brokenLimit(text);
  const hasFailed = status === 'unreachable' || status === 'refused';

  function news(): string {
    if (broken) return t(`tooMany.${broken}`, { most: COMMENT_LIMITS[broken] });
    if (hasFailed) return teach(`failures.${status}`);
    return status === 'unchanged' ? '' : t(status);
  }

  return (
    <div>
      {text && (
        <section className="print-only teacher-comment">
          <h2>{t('heading')}</h2>
          <p>{text}</p>
        </section>
      )}
      <form
        className="stack no-print comment-form"
        autoComplete="off"
        onSubmit={(event) => {
          event.preventDefault();
          save();
        }}
      >
        <label className="field">
          {t('label', { name })}
          <textarea
            rows={3}
            value={typed}
            disabled={isLocked}
            aria-describedby={hintId}
            aria-invalid={broken !== null}
            onChange={({ target }) => edit(target.value)}
            onBlur={save}
          />
        </label>
        {conflict && (
          <StaleNotice
            subject={conflict.theirs ? t('theirs', { text: conflict.theirs }) : t('removed')}
            onKeepMine={conflict.keepMine}
            onTakeTheirs={conflict.takeTheirs}
          />
        )}
        <div className="row">
          <button className="button small" disabled={isLocked}>
            {t('save')}
          </button>
          <span id={hintId} className="hint">
            {t('limit', { ...COMMENT_LIMITS, used: text.length })}
          </span>
          <span role="status" className={broken || hasFailed ? 'notice bad' : 'hint'}>
            {news()}
          </span>
        </div>
      </form>
    </div>
  );
}
