import { coursePath, type FilterQuery, withQuery } from '@/components/reports/paths';
import { factKey } from '@/lib/progress/tries';
import type { Fact } from '@/lib/questions/question';

export interface Place {
  courseId: string;
  query: FilterQuery;
}

export function progressPath({ courseId, query }: Place): string {
  return withQuery(`${coursePath(courseId)}/progress`, query);
}

export function pupilPath(
  { courseId, query }: Place,
  pupilId: string,
  sheet?: 'report' | 'worksheet',
): string {
  return withQuery(`${coursePath(courseId)}/pupils/${pupilId}${sheet ? `/${sheet}` : ''}`, query);
}

export function factPath(
  { courseId, query }: Place,
  fact: Fact,
  view: { pupil?: string; page?: number } = {},
): string {
  return withQuery(`${coursePath(courseId)}/progress/${factKey(fact)}`, { ...query, ...view });
}
