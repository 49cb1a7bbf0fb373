import { coursePath } from '@/components/reports/paths';
import { factKey } from '@/lib/progress/tries';
import type { Fact } from '@/lib/questions/question';

/** The filter as it stands in an address, which links pass on. */
export interface FilterQuery {
  activity?: string;
  from?: string;
  to?: string;
}

export interface Place {
  courseId: string;
  query: FilterQuery;
}

function withQuery(path: string, fields: object): string {
  const query = new URLSearchParams(Object.entries(fields).filter(([, value]) => value)).toString();
  return query ? `${path}?${query}` : path;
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
