import { prisma } from '../database/client';
import type { Deployment, LmsWithDeployments } from '../lti/registrations';
import { inSchool } from '../lti/schools';
import { counted } from './audit';
import type { Author } from './author';

export type DescribedDeployment = Deployment & {
  /** Whose it is, and what it opens once approved. */
  description: string;
};

function whose({ approved, schoolGuid, siteName }: Deployment, all: Deployment[]): string {
  const name = siteName ? `Calls itself “${siteName}”. ` : '';
  if (schoolGuid === null) return `${name}Its next launch will say which school it is of.`;
  if (schoolGuid === '') return `${name}It names no school.`;
  const fellow = all.find((other) => other.approved && other.schoolGuid === schoolGuid);
  if (fellow && !approved)
    return `${name}It is of the same school as deployment ${fellow.deploymentId}.`;
  return `${name}Its school’s id is ${schoolGuid}.`;
}

async function whatItOpens(deployment: Deployment): Promise<string> {
  const { lmsId, approved, schoolGuid } = deployment;
  const opens = approved ? 'It opens' : 'Once approved, it opens';
  if (schoolGuid === null) return `${opens} that school’s courses, and no other school’s.`;
  if (schoolGuid === '') return `${opens} no other deployment’s courses.`;
  const count = await prisma().context.count({ where: inSchool(deployment) });
  const courses =
    count > 0
      ? `${opens} its school’s ${counted(count, 'course')}, with activities and results.`
      : 'That school has no course here yet, and gets no other school’s.';
  const unknown = approved
    ? 0
    : await prisma().context.count({ where: { lmsId, schoolGuid: null } });
  if (unknown === 0) return courses;
  return `${courses} No school is recorded for ${counted(unknown, 'older course')}: any that are its own return when it opens one of them.`;
}

export async function describeDeployments(
  _author: Author,
  { deployments }: LmsWithDeployments,
): Promise<DescribedDeployment[]> {
  const described = [];
  for (const deployment of deployments) {
    const description = `${whose(deployment, deployments)} ${await whatItOpens(deployment)}`;
    described.push({ ...deployment, description });
  }
  return described;
}
