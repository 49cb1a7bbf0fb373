import type { Destination, Member } from '@/lib/practice-lms/model';
import type { Launched } from '@/lib/practice-lms/visitor';
import type { TestCourse } from './lms-course';
import { visitPage } from './lms-play';

/** Opens a report, and gets the token that its "Try it" would, as one with no picker must. */
export async function launchStaff(
  course: TestCourse,
  member: Member,
  destination: Destination,
): Promise<Launched & { courseId: string }> {
  const launched = await course.launch(member, destination);
  const [, , courseId = '', , activityId] = launched.destination.pathname.split('/');
  const page = await (await visitPage(launched)).text();
  const headers = {
    cookie: launched.cookie,
    'x-session': /name="session" content="(.+?)"/.exec(page)![1]!,
  };
  const address = `/api/reports/token${activityId ? `?activityId=${activityId}` : ''}`;
  const { token } = await (await fetch(new URL(address, launched.destination), { headers })).json();
  return { ...launched, token, courseId };
}
