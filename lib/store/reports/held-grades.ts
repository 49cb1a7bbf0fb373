import { pool } from '../database/client';
import { byName, type Pupil } from './pupils';
import { type Grade, GRADE_COLUMNS_SQL, type GradeColumns, toGrade } from './standings';

/** A pupil whose grade has not reached the gradebook. */
export interface HeldGrade extends Pupil {
  activityId: string;
  hasLeft?: boolean;
  grade: Grade;
}

const HELD_GRADES = `
  SELECT enrolment.id, person.name, activity_id AS "activityId", NOT active AS "hasLeft",
    ${GRADE_COLUMNS_SQL}
  FROM enrolments enrolment
  JOIN people person ON person.id = enrolment.person_id
  JOIN results ON results.enrolment_id = enrolment.id
  WHERE course_id = $1 AND role = 'pupil' AND ($2::uuid IS NULL OR activity_id = $2)
    AND grade IS DISTINCT FROM sent_grade AND grade IS NOT NULL`;

/** Leavers count too, since leaving is itself a cause of refusal. The caller checks access. */
export async function readHeldGrades(courseId: string, activityId?: string): Promise<HeldGrade[]> {
  const { rows } = await pool().query<Omit<HeldGrade, 'grade'> & GradeColumns>(HELD_GRADES, [
    courseId,
    activityId ?? null,
  ]);
  return rows.map((row) => ({ ...row, grade: toGrade(row) })).sort(byName);
}
