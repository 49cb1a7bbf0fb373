export const CSV_KINDS = ['answers', 'rounds', 'summary'] as const;
export type CsvKind = (typeof CSV_KINDS)[number];

export function coursePath(courseId: string): string {
  return `/teach/${courseId}`;
}

export function activityPath(courseId: string, activityId: string): string {
  return `${coursePath(courseId)}/activities/${activityId}`;
}

export function activityPupilPath(courseId: string, activityId: string, pupilId: string): string {
  return `${activityPath(courseId, activityId)}/pupils/${pupilId}`;
}

interface Filter {
  activity?: string;
  /** Days, as 2027-01-31. */
  from?: string;
  to?: string;
}

function queryOf(fields: Filter & { rows?: CsvKind }): URLSearchParams {
  return new URLSearchParams(Object.entries(fields).filter(([, value]) => value));
}

export function csvPath(courseId: string, rows: CsvKind, filter: Filter = {}): string {
  return `${coursePath(courseId)}/csv?${queryOf({ rows, ...filter })}`;
}

/** The form that offers every kind of download. */
export function downloadsPath(courseId: string, filter: Filter = {}): string {
  return `${coursePath(courseId)}/downloads?${queryOf(filter)}`;
}

export function replayPath(courseId: string, roundId: string): string {
  return `${coursePath(courseId)}/rounds/${roundId}`;
}
