import type { ReactNode } from 'react';
import type { Enrolment } from '@/lib/store/privacy/records';
import { Moment } from './moment';

export const ROLE_NAMES = { teacher: 'Teacher', pupil: 'Pupil', guest: 'Guest' };

export const ENROLMENT_COLUMNS: Record<string, (enrolment: Enrolment) => ReactNode> = {
  Role: ({ role, active }) => `${ROLE_NAMES[role]}${active ? '' : ', has left'}`,
  'Last launch': ({ launchedAt }) => (launchedAt ? <Moment at={launchedAt} /> : 'Never'),
};
