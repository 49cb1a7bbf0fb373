import { randomInt } from 'node:crypto';
import type { Course } from './model';

export const FIRST_SCHOOL = 'practice-school';

export function schoolGuidOf({ schoolGuid = FIRST_SCHOOL }: Course): string | undefined {
  return schoolGuid ?? undefined;
}

/** As in Canvas: the deployment's id is new, while the course, its links and its columns keep theirs. */
export function reinstall(course: Course): string {
  return (course.deploymentId = `${randomInt(100_000, 1_000_000)}:course-${course.id}`);
}
