import type { Link } from '@/lib/practice-lms/model';
import type { TestCourse } from './lms-course';
import { ReportReader, type TextRow } from './report-reader';

interface ActivityViews {
  figures: TextRow;
  tables: Record<string, TextRow[]>;
  /** By the pupil's name. */
  pupils: Record<string, Record<string, TextRow[]>>;
}

export interface TeacherViews {
  /** By the link's title. */
  activities: Record<string, ActivityViews>;
  downloads: Record<'answers' | 'rounds' | 'summary', TextRow[]>;
  factMap: string[];
}

const CLASS_TABLES = ['Class', 'Questions'];
const PUPIL_TABLES = ['Rounds', 'Every error, as typed', 'Accuracy by round', 'Time by round'];

async function readActivity(course: TestCourse, link: Link): Promise<ActivityViews> {
  const teacher = await ReportReader.open(course, link);
  const page = await teacher.page();
  const pupils: ActivityViews['pupils'] = {};
  for (const { givenName } of course.pupils) {
    const [path] = page.links(new RegExp(`^${givenName} `));
    if (!path) continue;
    const own = await teacher.page(path);
    pupils[givenName] = Object.fromEntries(PUPIL_TABLES.map((name) => [name, own.table(name)]));
  }
  const tables = Object.fromEntries(CLASS_TABLES.map((name) => [name, page.table(name)]));
  return { figures: page.figures, tables, pupils };
}

/** What a teacher reads of a course, as far as it does not turn on today's date. */
export async function readTeacherViews(
  course: TestCourse,
  links: Link[],
  lastDay: string,
): Promise<TeacherViews> {
  const activities: TeacherViews['activities'] = {};
  for (const link of links) activities[link.title] = await readActivity(course, link);
  const teacher = await ReportReader.open(course, links[0]!);
  const download = (rows: string): Promise<TextRow[]> =>
    teacher.csv(teacher.path(`csv?rows=${rows}`));
  const progress = await teacher.page(teacher.path(`progress?to=${lastDay}`));
  return {
    activities,
    downloads: {
      answers: await download('answers'),
      rounds: await download('rounds'),
      summary: await download('summary'),
    },
    factMap: progress.labels(/ weak, \d+ unseen/),
  };
}
