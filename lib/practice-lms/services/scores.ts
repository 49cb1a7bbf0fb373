import type { Context } from 'hono';
import { z } from 'zod';
import { clock } from '../lms';
import type { Column, Course, Grade, Lms } from '../model';
import { GRADE_SCOPES } from '../protocol/vocabulary';
import { byId, gradeOf, isGraded } from '../school';
import { permittedCourse, refuse } from './access';
import { namedColumn } from './columns';

const SCORE_TYPE = 'application/vnd.ims.lis.v1.score+json';
const CANVAS_EXTENSION = 'https://canvas.instructure.com/lti/submission';
const MINUTE_MS = 60_000;
const time = z.iso.datetime({ offset: true });

const scoreSchema = z.object({
  userId: z.string(),
  timestamp: time,
  activityProgress: z.enum(['Initialized', 'Started', 'InProgress', 'Submitted', 'Completed']),
  gradingProgress: z.enum(['FullyGraded', 'Pending', 'PendingManual', 'Failed', 'NotReady']),
  scoreGiven: z.number().optional(),
  scoreMaximum: z.number().positive().optional(),
  comment: z.string().optional(),
  submission: z.object({ submittedAt: time.optional() }).optional(),
  [CANVAS_EXTENSION]: z
    .object({
      new_submission: z.boolean().optional(),
      preserve_score: z.boolean().optional(),
      prioritize_non_tool_grade: z.boolean().optional(),
      submitted_at: time.optional(),
      submission_type: z.string().optional(),
      submission_data: z.string().optional(),
    })
    .optional(),
});
type Score = z.infer<typeof scoreSchema>;

/** A post without a final score erases the grade, in both LMSs. */
function rescaled(score: Score, column: Column, finalStates: string[]): number | null {
  const { scoreGiven, scoreMaximum = 1, gradingProgress } = score;
  if (scoreGiven === undefined || !finalStates.includes(gradingProgress)) return null;
  return (scoreGiven / scoreMaximum) * column.scoreMaximum;
}

function lacksMaximum(score: Score): boolean {
  return score.scoreGiven !== undefined && score.scoreMaximum === undefined;
}

function recordAsMoodle(course: Course, column: Column, score: Score, now: number): void {
  const member = byId(course.members, score.userId);
  if (!member || !isGraded(member) || lacksMaximum(score)) {
    refuse('moodle', 400, 'Incorrect score received');
  }
  const grade = gradeOf(column, member);
  // Whole seconds, and against when the last change arrived rather than how it was stamped.
  if (Math.floor(Date.parse(score.timestamp) / 1000) <= Math.floor(grade.changedAt / 1000)) {
    refuse('moodle', 409, 'Refusing score with an earlier timestamp');
  }
  if (grade.locked) refuse('moodle', 500, 'Internal Server Error');

  const given = rescaled(score, column, ['FullyGraded']);
  const bounded = given === null ? null : Math.min(Math.max(given, 0), column.scoreMaximum);
  if (bounded !== grade.score) grade.changedAt = now;
  grade.score = bounded;
  grade.comment = score.comment ?? null;
}

/** Attempts go by the submission's time, so a repeat of the same time neither needs nor spends one. */
function submit(column: Column, grade: Grade, score: Score, submittedAt: string): void {
  const extension = score[CANVAS_EXTENSION] ?? {};
  if (extension.new_submission === false || extension.submission_type === 'none') return;
  const isRepeat = submittedAt === grade.submittedAt && grade.attempts > 0;
  if (!isRepeat && grade.attempts >= (column.allowedAttempts ?? Infinity)) {
    refuse('canvas', 422, 'The maximum number of allowed attempts has been reached.');
  }
  if (!['Submitted', 'Completed'].includes(score.activityProgress)) return;
  if (!isRepeat) grade.attempts++;
  grade.submittedAt = submittedAt;
  const isLaunch = extension.submission_type === 'basic_lti_launch';
  grade.submissionUrl = isLaunch ? extension.submission_data : undefined;
}

function recordAsCanvas(course: Course, column: Column, score: Score, now: number): void {
  const member = byId(course.members, score.userId);
  if (course.concluded) refuse('canvas', 422, 'This course has concluded.');
  if (byId(course.links, column.linkId ?? '')?.published === false) {
    refuse('canvas', 422, 'This assignment is still unpublished.');
  }
  if (!member?.active || !isGraded(member)) {
    refuse('canvas', 422, 'User not found in course or is not a student.');
  }
  if (lacksMaximum(score) || (score.scoreGiven ?? 0) < 0) {
    refuse('canvas', 422, 'The score is negative or has no maximum.');
  }
  const grade = gradeOf(column, member);
  const extension = score[CANVAS_EXTENSION] ?? {};
  const submittedAt = score.submission?.submittedAt ?? extension.submitted_at;
  if (Date.parse(score.timestamp) < grade.changedAt) {
    refuse('canvas', 400, 'The timestamp is before last updated timestamp.');
  }
  if (submittedAt && Date.parse(submittedAt) > now + MINUTE_MS) {
    refuse('canvas', 400, 'The submission time is in the future.');
  }
  if (grade.locked) refuse('canvas', 422, 'This assignment is in a closed grading period.');
  submit(column, grade, score, new Date(submittedAt ?? now).toISOString());

  grade.changedAt = Date.parse(score.timestamp);
  if (score.comment) grade.comment = [grade.comment, score.comment].filter(Boolean).join('\n');
  const hasGrade = (grade.override ?? grade.score) !== null;
  if (extension.preserve_score || (extension.prioritize_non_tool_grade && hasGrade)) return;
  const given = rescaled(score, column, ['FullyGraded', 'PendingManual']);
  grade.posted = (score.scoreGiven ?? 0) / (score.scoreMaximum ?? 1);
  grade.score = column.isPassFail && given ? column.scoreMaximum : given;
  grade.override = null;
  delete grade.hasNewStatus;
}

export async function postScore(lms: Lms, context: Context): Promise<Response> {
  const course = permittedCourse(lms, context, GRADE_SCOPES.score);
  const column = namedColumn(course, context);
  const isMoodle = course.mode === 'moodle';
  if (isMoodle && !context.req.header('Content-Type')?.startsWith(SCORE_TYPE)) {
    refuse('moodle', 400, 'No handler found for this content type');
  }
  const { data: score, error } = scoreSchema.safeParse(await context.req.json());
  if (error) refuse(course.mode, 400, z.prettifyError(error));
  (isMoodle ? recordAsMoodle : recordAsCanvas)(course, column, score, clock(lms));
  return isMoodle ? context.body('') : context.json({});
}
