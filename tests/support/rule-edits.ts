import type { Link } from '@/lib/practice-lms/model';
import { callApi, type Launched } from '@/lib/practice-lms/visitor';
import type { Plan } from './lms-course';

/** Saves an activity with another grade rule, as the teacher of that launch. */
export function editRule(
  teacher: Launched,
  link: Link,
  grading: Plan['grading'],
): Promise<Response> {
  const path = `/api/assign/activities/${link.custom.activity}`;
  return callApi(teacher, path, { title: link.title, grading });
}
