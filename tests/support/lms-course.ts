import { decodeJwt, type JWTPayload } from 'jose';
import type { z } from 'zod';
import type { Column, Course, Destination, Link, Lms, Member } from '@/lib/practice-lms/model';
import { sign } from '@/lib/practice-lms/protocol/keys';
import { BLANK_FORM, type PickerForm } from '@/lib/practice-lms/protocol/picker-form';
import { addCourse, columnOf, copyCourse, enrol, shownScore } from '@/lib/practice-lms/school';
import * as visitor from '@/lib/practice-lms/visitor';
import type { activityPlanSchema } from '@/lib/progress/activity-plan';
import type { DailySettings } from '@/lib/progress/daily/settings';
import { playMaze, type Playing } from './lms-play';

export type Plan = Partial<z.input<typeof activityPlanSchema>>;

export interface Tampering {
  /** Changes the claims in place before they are signed. */
  claims?: (claims: JWTPayload) => void;
  header?: object;
}

/** A course in a practice LMS, and what its people can do over plain HTTP. */
export class TestCourse {
  constructor(
    readonly lms: Lms,
    readonly record: Course,
  ) {}

  get teacher(): Member {
    return this.record.members.find(({ role }) => role === 'teacher')!;
  }

  get pupils(): Member[] {
    return this.record.members.filter(({ role }) => role === 'pupil');
  }

  get pupil(): Member {
    return this.pupils[0]!;
  }

  enrol(details: Partial<Member> = {}): Member {
    return enrol(this.lms, this.record, details);
  }

  copy(): TestCourse {
    return new TestCourse(this.lms, copyCourse(this.lms, this.record));
  }

  /** The tool's id of the new activity is `link.custom.activity`. */
  assign(plan: Plan = {}, form: Partial<PickerForm> = {}, query?: string): Promise<Link> {
    const visit = { course: this.record, member: this.teacher, form: { ...BLANK_FORM, ...form } };
    return visitor.assign(this.lms, visit, { title: 'Times tables', ...plan }, query);
  }

  /** England's Year 3, five minutes on four days a week, unless the settings say otherwise. */
  assignDaily(settings: Partial<DailySettings> = {}, plan: Plan = {}): Promise<Link> {
    return this.assign({ title: 'Daily practice', game: 'daily', settings, ...plan });
  }

  /** Throws if the tool refuses. Pass an earlier launch's cookie to share its browser. */
  launch(member: Member, destination: Destination, cookie?: string): Promise<visitor.Launched> {
    return visitor.launch(this.lms, { course: this.record, member, destination }, cookie);
  }

  /** Stops before the last step, which `submit` takes. */
  async beginLaunch(
    member: Member,
    destination: Destination,
    tampering: Tampering = {},
  ): Promise<visitor.PendingLaunch> {
    const pending = await visitor.beginLaunch(this.lms, {
      course: this.record,
      member,
      destination,
    });
    const claims = decodeJwt(pending.form.fields.id_token!);
    tampering.claims?.(claims);
    pending.form.fields.id_token = await sign(this.lms, claims, tampering.header);
    return pending;
  }

  /** Launches an arithmetic maze and plays one round of it. */
  async play(pupil: Member, link: Link, playing?: Playing): ReturnType<typeof playMaze> {
    return playMaze(await this.launch(pupil, link), playing);
  }

  column(link: Link): Column {
    return columnOf(this.record, link)!;
  }

  /** What the gradebook shows, from 0 to 1. */
  grade(pupil: Member, link: Link): number | null {
    const column = columnOf(this.record, link);
    const score = column ? shownScore(column, pupil) : null;
    return column && score !== null ? score / column.scoreMaximum : null;
  }
}

const PUPIL_NAMES = ['Pat', 'Penny', 'Pip'];

/** Its teacher is Tess Teacher, and its first pupils are Pat, Penny and Pip Pupil. */
export function newCourse(
  lms: Lms,
  { pupils = PUPIL_NAMES.length, ...details }: Partial<Course> & { pupils?: number } = {},
): TestCourse {
  const course = new TestCourse(lms, addCourse(lms, details));
  course.enrol({ givenName: 'Tess', familyName: 'Teacher', role: 'teacher' });
  for (let index = 0; index < pupils; index++) {
    course.enrol({ givenName: PUPIL_NAMES[index] ?? `Number ${index + 1}`, familyName: 'Pupil' });
  }
  return course;
}
