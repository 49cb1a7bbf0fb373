import { eachLimit, mapLimit } from 'async';
import type { Link, Member } from '@/lib/practice-lms/model';
import type { Launched } from '@/lib/practice-lms/visitor';
import { newCourse, type TestCourse } from '@/tests/support/lms-course';
import { playMaze } from '@/tests/support/lms-play';
import { gradesDelivered, type Stage } from './stage';

export const CLASS_SIZE = 100;
export const ROUNDS_A_PUPIL = 10;

export interface Class {
  stage: Stage;
  course: TestCourse;
  link: Link;
  /** One for each pupil. */
  launches: Launched[];
}

/** A class in which every pupil has opened a maze that is graded on the latest round. */
export async function launchedClass(stage: Stage, pupils: number): Promise<Class> {
  const course = newCourse(stage.lms, { pupils });
  const link = await course.assign({ grading: { counted: 'latest' } });
  const launches = await mapLimit(course.pupils, 8, async (pupil: Member) =>
    course.launch(pupil, link),
  );
  return { stage, course, link, launches };
}

/** 100 pupils and 1,000 rounds, all played through the API. */
export async function playedClass(stage: Stage): Promise<Class> {
  const played = await launchedClass(stage, CLASS_SIZE);
  await eachLimit([...played.launches.entries()], 8, async ([pupil, launched]) => {
    for (let round = 0; round < ROUNDS_A_PUPIL; round++) {
      await playMaze(launched, {
        misses: (pupil + round) % 3,
        answerMs: 1200 + 37 * pupil - 90 * round,
      });
    }
  });
  await gradesDelivered(stage);
  await stage.server.sql('VACUUM ANALYZE');
  return played;
}

export const launchTeacher = ({ course, link }: Class): Promise<Launched> =>
  course.launch(course.teacher, link);

export interface Ids {
  courseId: string;
  activityId: string;
  enrolmentId: string;
  personId: string;
  lmsId: string;
  roundId: string;
}

/** The tool's ids for a played class, its first pupil and that pupil's latest round. */
export async function idsOf({ stage, link, course }: Class): Promise<Ids> {
  const [ids] = await stage.server.sql<Ids>(
    `SELECT course_id AS "courseId", activity_id AS "activityId", enrolment_id AS "enrolmentId",
       person_id AS "personId", lms_id AS "lmsId", rounds.id AS "roundId"
     FROM rounds JOIN enrolments ON enrolments.id = enrolment_id JOIN identities USING (person_id)
     WHERE activity_id = $1 AND sub = $2 ORDER BY number DESC LIMIT 1`,
    [link.custom.activity, course.pupil.id],
  );
  if (!ids) throw new Error('The class has played nothing.');
  return ids;
}
