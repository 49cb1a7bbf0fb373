import { sha256 } from '@/lib/base/crypto';
import { prisma } from '../database/client';
import type { Prisma, Revision } from '../generated/client';
import { isId } from '../people/actor';
import { distinct, isMadeIn, playable, setIdOf } from './revisions';
import { inSchool, type School } from './schools';

const MOST_OFFERS = 30;

/** The course of a launch, and where its links may have come from. */
export interface Lineage extends School {
  courseId: string;
  contextId: string;
  /** The context ids of the courses that this one was copied from, newest first. */
  earlierContexts: string[];
}

/** A link in an LMS course, as its launch describes it. */
export interface Link {
  resourceLinkId: string;
  /** The activity id that the link carries. Copies of the link carry the same one. */
  linkedAs?: string;
  /** A secret that came with that id from the picker, and that copies carry too. */
  linkKey?: string;
  linkTitle?: string;
  lineItemUrl?: string;
}

/** What only the LMS can tell, each at the cost of a request. */
export interface LmsLookups {
  /** The tag of the link's gradebook column. */
  readTag(): Promise<string | undefined>;
  /** Learns who teaches a course that no teacher has opened yet. */
  readRoster(): Promise<void>;
}

/** With every deployment under which the school has a course. */
type Whereabouts = Lineage & { deploymentIds: string[] };

async function locate(lineage: Lineage): Promise<Whereabouts> {
  const found = await prisma().context.groupBy({ by: 'deploymentId', where: inSchool(lineage) });
  return { ...lineage, deploymentIds: found.map(({ deploymentId }) => deploymentId) };
}

const isOfSchool = (revision: Revision, lineage: Whereabouts): boolean =>
  lineage.deploymentIds.includes(revision.deploymentId);

const isHere = (revision: Revision, lineage: Whereabouts): boolean =>
  isMadeIn(revision, lineage.contextId) && isOfSchool(revision, lineage);

const isEarlier = (revision: Revision, lineage: Lineage): boolean =>
  lineage.earlierContexts.some((contextId) => isMadeIn(revision, contextId));

async function madeByColleagues(familyId: string, courseId: string): Promise<Set<string>> {
  const teaching = { role: 'teacher', active: true } as const;
  const teachesHere = { enrolments: { some: { ...teaching, courseId } } };
  const course = { enrolments: { some: { ...teaching, person: teachesHere } } };
  const found = await prisma().revision.findMany({
    where: { familyId, activity: { course } },
    select: { id: true },
  });
  return new Set(found.map(({ id }) => id));
}

/**
 * The revisions of a family that a link here may have been copied with. If the LMS names its
 * sources back to the family's first course, theirs. Otherwise any in the school as well, but a
 * question set, or a link with neither key nor tag, goes only to courses that share a teacher.
 */
async function permitted(
  family: Revision[],
  lineage: Whereabouts,
  { readRoster }: LmsLookups,
  isVouchedFor = false,
): Promise<Revision[]> {
  const [first] = family;
  const isNear = (each: Revision): boolean => isHere(each, lineage) || isEarlier(each, lineage);
  if (!first || isEarlier(first, lineage)) return family.filter(isNear);
  const possible = family.filter((each) => isNear(each) || isOfSchool(each, lineage));
  const isOpen = (each: Revision): boolean =>
    isNear(each) || ((isVouchedFor || each.linkKey !== null) && !setIdOf(each));
  if (possible.every(isOpen)) return possible;
  await readRoster();
  const shared = await madeByColleagues(first.familyId, lineage.courseId);
  return possible.filter((each) => isOpen(each) || shared.has(each.id));
}

function readRevisions(where: Prisma.RevisionWhereInput): Promise<Revision[]> {
  return prisma().revision.findMany({ where, orderBy: { number: 'asc' } });
}

/** Any teacher can type a link's parameters, and every pupil is sent the id, so the key must match. */
async function carriedFamily({ linkedAs, linkKey }: Link, lmsId: string): Promise<Revision[]> {
  if (!linkedAs) return [];
  const family = await readRevisions({ familyId: linkedAs, lmsId, isCarried: true });
  return family.filter((revision) => [null, linkKey].includes(revision.linkKey));
}

/** Only the LMS copies a tag, and no launch shows it, so it vouches for a copy by itself. */
async function taggedRevision(
  tag: string | undefined,
  { linkedAs }: Link,
  lineage: Whereabouts,
): Promise<Revision | undefined> {
  if (!tag || !isId(tag)) return undefined;
  const found = await readRevisions({ id: tag, lmsId: lineage.lmsId, familyId: linkedAs });
  return found.find((revision) => isOfSchool(revision, lineage) || isEarlier(revision, lineage));
}

/**
 * Every revision that a newly seen link may have been made with, oldest first and each playing
 * differently. A link and all its copies carry one id, and any of them may have been edited. The
 * column's tag names the revision at the time of copying, unless a later edit never reached a tag.
 */
export async function findOriginals(
  link: Link,
  launched: Lineage,
  lookups: LmsLookups,
): Promise<Revision[]> {
  const lineage = await locate(launched);
  const { lmsId, contextId } = lineage;
  const family = await carriedFamily(link, lmsId);
  const reachable = distinct(await permitted(family, lineage, lookups), contextId);
  if (reachable.length === 1 && distinct(family, contextId).length === 1) return reachable;
  const tagged = await taggedRevision(await lookups.readTag(), link, lineage);
  if (!tagged) return reachable;
  const { familyId, linkKey, number } = tagged;
  const whole = await readRevisions({ familyId, lmsId, linkKey });
  const relatives = await permitted(whole, lineage, lookups, true);
  const untagged = relatives.filter((each) => each.isUntagged && each.number > number);
  return distinct([tagged, ...untagged], contextId);
}

/**
 * A link that got its settings when it was first opened carries no id, so with no tag its copy
 * looks like a new link. These are what it may be a copy of, newest first.
 */
export async function findOffers(launched: Lineage): Promise<string[]> {
  const lineage = await locate(launched);
  const { lmsId, contextId, earlierContexts } = lineage;
  const contextHash = { in: [contextId, ...earlierContexts].map(sha256) };
  const revisions = await readRevisions({ lmsId, contextHash, isCarried: false });
  const near = revisions.filter((each) => isHere(each, lineage) || isEarlier(each, lineage));
  const offers = await playable(distinct(near.reverse(), contextId));
  return offers.slice(0, MOST_OFFERS).map(({ id }) => id);
}
