import type { Context } from 'hono';
import { z } from 'zod';
import type { Column, Course, Lms, Member } from '../model';
import { GRADE_SCOPES } from '../protocol/vocabulary';
import { addColumn, byId, gradeOf, shownScore } from '../school';
import { permittedCourse, refuse } from './access';
import { columnUrl } from './addresses';
import { pageOf } from './paging';

const PAGING = {
  canvas: { usual: 10, most: 100 },
  moodle: { usual: Infinity, most: Infinity, malformedLink: true },
};
const READ_SCOPES = [GRADE_SCOPES.columns, GRADE_SCOPES.readColumns];

const columnSchema = z.object({
  label: z.string().min(1),
  scoreMaximum: z.int().positive(),
  resourceId: z.string().default(''),
  tag: z.string().default(''),
  resourceLinkId: z.string().optional(),
});

function asLineItem(lms: Lms, course: Course, column: Column): object {
  const { label, scoreMaximum, resourceId, tag, linkId } = column;
  const id = columnUrl(lms, course, column);
  return { id, label, scoreMaximum, resourceId, tag, resourceLinkId: linkId ?? undefined };
}

export function namedColumn(course: Course, context: Context): Column {
  const column = byId(course.columns, context.req.param('columnId'));
  return column ?? refuse(course.mode, 404, 'The line item does not exist.');
}

export function listColumns(lms: Lms, context: Context): Response {
  const course = permittedCourse(lms, context, ...READ_SCOPES);
  const matches = (filter: string, value: string | null): boolean =>
    [undefined, value].includes(context.req.query(filter));
  const columns = course.columns.filter(
    ({ linkId, resourceId, tag }) =>
      matches('resource_link_id', linkId) &&
      matches('resource_id', resourceId) &&
      matches('tag', tag),
  );
  const page = pageOf(context, columns, PAGING[course.mode]);
  return context.json(page.map((column) => asLineItem(lms, course, column)));
}

export function showColumn(lms: Lms, context: Context): Response {
  const course = permittedCourse(lms, context, ...READ_SCOPES);
  return context.json(asLineItem(lms, course, namedColumn(course, context)));
}

export async function createColumn(lms: Lms, context: Context): Promise<Response> {
  const course = permittedCourse(lms, context, GRADE_SCOPES.columns);
  const { data, error } = columnSchema.safeParse(await context.req.json());
  if (error) refuse(course.mode, 400, z.prettifyError(error));
  const { resourceLinkId: linkId = null, ...details } = data;
  if (linkId && !byId(course.links, linkId)) {
    refuse(course.mode, course.mode === 'canvas' ? 412 : 403, 'The resource link does not match.');
  }
  if (
    linkId &&
    course.mode === 'canvas' &&
    !course.columns.some((other) => other.linkId === linkId)
  ) {
    refuse('canvas', 404, 'The resource link is no assignment’s.');
  }
  return context.json(asLineItem(lms, course, addColumn(lms, course, { ...details, linkId })), 201);
}

/** Moodle empties what a PUT leaves out, and Canvas keeps it. Both rename the link with its column. */
export async function updateColumn(lms: Lms, context: Context): Promise<Response> {
  const course = permittedCourse(lms, context, GRADE_SCOPES.columns);
  const column = namedColumn(course, context);
  const kept = course.mode === 'canvas' && asLineItem(lms, course, column);
  const { data, error } = columnSchema.safeParse({
    ...kept,
    ...(await context.req.json<object>()),
  });
  if (error) refuse(course.mode, 400, z.prettifyError(error));
  const { resourceLinkId: linkId = null, ...details } = data;
  Object.assign(column, details, course.mode === 'moodle' && { linkId });
  const link = byId(course.links, column.linkId ?? undefined);
  if (link) link.title = column.label;
  return context.json(asLineItem(lms, course, column));
}

/** Canvas repeats what the tool posted, whatever Complete/Incomplete made of it, until a teacher marks. */
function resultOf(column: Column, member: Member): object {
  const { posted, override, hasNewStatus } = gradeOf(column, member);
  const score = shownScore(column, member);
  if (score === null) return {};
  if (posted !== undefined && override === null) {
    // A status makes the teacher its grader, so Canvas takes the number posted for points.
    const scale = hasNewStatus ? 100 / column.scoreMaximum : 1;
    return { resultScore: posted * 100 * scale, resultMaximum: 100 };
  }
  return { resultScore: score, resultMaximum: column.scoreMaximum };
}

export function listResults(lms: Lms, context: Context): Response {
  const course = permittedCourse(lms, context, GRADE_SCOPES.results);
  const column = namedColumn(course, context);
  const results = course.members
    .filter(({ id }) => id in column.grades && id === (context.req.query('user_id') ?? id))
    .map((member) => ({
      scoreOf: columnUrl(lms, course, column),
      userId: member.mergedInto ?? member.id,
      ...resultOf(column, member),
    }));
  return context.json(pageOf(context, results, PAGING[course.mode]));
}
