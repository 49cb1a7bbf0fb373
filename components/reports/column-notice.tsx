'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { api } from '@/components/launch/teacher-api';
import type { MissingColumn } from '@/lib/store/lti/columns';
import { RequestButton } from './request-button';

interface Props {
  activityId: string;
  column: MissingColumn;
  canEdit: boolean;
}

/** Having no column is most often a teacher's own choice, so this is no warning. */
export function ColumnNotice({ activityId: id, column, canEdit }: Props): ReactNode {
  const t = useTranslations('grades.column');
  return (
    <div className="row hint no-print">
      <p role="status">{t(column === 'requested' ? 'requested' : 'missing')}</p>
      {column === 'missing' && canEdit && (
        <RequestButton
          label={t('add')}
          send={() => api.assign.activities[':id'].column.$post({ param: { id } })}
        />
      )}
    </div>
  );
}
