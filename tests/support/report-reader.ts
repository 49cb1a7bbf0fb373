import { parse } from 'csv-parse/sync';
import { DomUtils, parseDocument } from 'htmlparser2';
import type { Link, Member } from '@/lib/practice-lms/model';
import { callApi, type Launched } from '@/lib/practice-lms/visitor';
import type { TestCourse } from './lms-course';
import { visitPage } from './lms-play';
import type { TestServer } from './server';

const { findAll, textContent } = DomUtils;

type Element = ReturnType<typeof findAll>[number];
export type TextRow = Record<string, string>;

const textOf = (element: Element): string => textContent(element).replace(/\s+/g, ' ').trim();
/** A figure, without the note of how little it rests on. */
const figureOf = (element: Element): string =>
  textOf(element).replace(/ \(\d (pupil|answer)s?\)$/, '');
const within = (parent: Element, ...names: string[]): Element[] =>
  findAll(({ name }) => names.includes(name), parent.children);

/** A teacher's page as the server sent it. */
export class ReportPage {
  private readonly main: Element;

  constructor(html: string) {
    this.main = findAll(({ name }) => name === 'main', parseDocument(html).children)[0]!;
  }

  get text(): string {
    return textOf(this.main);
  }

  /** The rows of the table or chart of that name, by column heading. */
  table(label: string): TextRow[] {
    const [named] = findAll(({ attribs }) => attribs['aria-label'] === label, [this.main]);
    const rows = named ? within(named, 'tr') : [];
    const [headings = [], ...body] = rows.map((row) => within(row, 'th', 'td').map(figureOf));
    return body.map((cells) => Object.fromEntries(headings.map((name, at) => [name, cells[at]!])));
  }

  /** The headline figures, by label. */
  get figures(): TextRow {
    return Object.fromEntries(
      within(this.main, 'dt').map((term) => [
        textOf(term),
        within(term.parent as Element, 'dd')
          .map(figureOf)
          .join('; '),
      ]),
    );
  }

  /** The accessible names that match, such as those of a heat map's cells. */
  labels(pattern: RegExp): string[] {
    return findAll(({ attribs }) => pattern.test(attribs['aria-label'] ?? ''), [this.main]).map(
      ({ attribs }) => attribs['aria-label']!,
    );
  }

  /** The items of each list of this class. */
  lists(className: string): string[][] {
    const lists = within(this.main, 'ul').filter(
      ({ attribs }) => attribs.class === `plain-list ${className}`,
    );
    return lists.map((list) => within(list, 'li').map(textOf));
  }

  links(name: RegExp): string[] {
    return within(this.main, 'a').flatMap((link) =>
      name.test(textOf(link)) ? link.attribs.href! : [],
    );
  }
}

/** The teacher of a course, who has opened one of its activities. */
export class ReportReader {
  private constructor(readonly launched: Launched) {}

  static async open(course: TestCourse, link: Link, timeZone = 'UTC'): Promise<ReportReader> {
    const [report, picker] = await Promise.all([
      course.launch(course.teacher, link),
      course.launch(course.teacher, 'picker'),
    ]);
    const cookie = `${report.cookie}; time-zone=${timeZone}`;
    return new ReportReader({ ...report, cookie, token: picker.token });
  }

  /** Such as /teach/…/live for "live". */
  path(page: string): string {
    return this.launched.destination.pathname.replace(/activities.*/, page);
  }

  /** By default, the activity's report. */
  async page(path = ''): Promise<ReportPage> {
    const response = await visitPage(this.launched, path);
    if (!response.ok) throw new Error(`${path} answered ${response.status}`);
    return new ReportPage(await response.text());
  }

  async pupilPage(name: RegExp): Promise<ReportPage> {
    return this.page((await this.page()).links(name)[0]);
  }

  async csv(path: string): Promise<TextRow[]> {
    return parse(await (await visitPage(this.launched, path)).text(), { columns: true });
  }

  api(path: string, body?: object): Promise<Response> {
    return callApi(this.launched, `/api/reports/${path}`, body);
  }
}

/** The id that stands for a pupil in the teacher's addresses. */
export async function enrolmentIdOf(
  server: TestServer,
  link: Link,
  pupil: Member,
): Promise<string> {
  const [enrolment] = await server.sql<{ id: string }>(
    `SELECT enrolments.id FROM enrolments JOIN identities USING (person_id)
     JOIN activities USING (course_id) WHERE activities.id = $1 AND sub = $2`,
    [link.custom.activity, pupil.id],
  );
  return enrolment!.id;
}
