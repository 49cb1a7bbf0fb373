import { z } from 'zod';
import type { Grouping } from '@/lib/store/lti/groups';
import { ifUsable, optionalLabel } from './text';

const MOST_GROUPS = 500;

/** Each LMS fills in its own variables, and sends the other's back as they are. */
export const GROUP_FIELDS = {
  group_ids: '$Moodle.Person.userGroupIds',
  section_ids: '$Canvas.course.sectionIds',
  section_names: '$com.instructure.User.sectionNames',
  section_restricted: '$Canvas.course.sectionRestricted',
};

const idList = z
  .union([z.string(), z.int().transform(String)])
  .transform((text) => text.split(',', MOST_GROUPS).map((id) => id.trim()))
  .transform((ids) => [...new Set(ids.filter(Boolean))])
  .pipe(z.array(z.string().regex(/^\w{1,40}$/)));

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** What the custom claim holds of `GROUP_FIELDS`, in a launch or in a roster's message. */
export const groupFields = z.object({
  group_ids: ifUsable(idList),
  section_ids: ifUsable(idList),
  section_names: ifUsable(z.string().transform(parseJson).pipe(z.array(optionalLabel))),
  section_restricted: ifUsable(z.union([z.boolean(), z.stringbool()])),
});

type Names = (string | undefined)[];

/**
 * Canvas sorts both lists by id, but also names the sections of enrolments that have ended, and used
 * to repeat a name. Names that cannot be paired are left out, and somebody else's will name the section.
 */
function pairedNames(count: number, names: Names = []): Names {
  const once = names.filter((name, index) => name !== names[index - 1]);
  return [names, once].find(({ length }) => length === count) ?? [];
}

/** Undefined where the LMS says nothing, as for a link or a tool that lacks the parameters. */
export function groupingOf(
  custom: Partial<z.infer<typeof groupFields>> = {},
): Grouping | undefined {
  const { group_ids: groupIds, section_ids: sectionIds, section_restricted: restricted } = custom;
  if (groupIds) return { groups: groupIds.map((id) => ({ id, isSection: false })) };
  if (!sectionIds) return undefined;
  const names = pairedNames(sectionIds.length, custom.section_names);
  return {
    groups: sectionIds.map((id, index) => ({ id, isSection: true, name: names[index] })),
    // Canvas also calls restricted an admin who is in no section at all.
    limited: restricted && sectionIds.length > 0,
  };
}
