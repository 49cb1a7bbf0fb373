import { expect, test } from 'vitest';
import { courseRole } from '@/lib/lti/roles';

const lis = (role: string): string => `http://purl.imsglobal.org/vocab/lis/v2/${role}`;
const LEARNER = lis('membership#Learner');
const INSTRUCTOR = lis('membership#Instructor');
const SITE_ADMIN = lis('institution/person#Administrator');

test.each([
  ['staff enrolled as a learner', [LEARNER, lis('institution/person#Instructor')], 'pupil'],
  ['an admin enrolled as a learner', [SITE_ADMIN, LEARNER], 'pupil'],
  ['someone who both learns and teaches there', [INSTRUCTOR, LEARNER], 'pupil'],
  [
    'a learner’s sub-role that sounds like a teacher’s',
    [lis('membership/Learner#Instructor')],
    'pupil',
  ],
  ['a short role', ['Learner'], 'pupil'],
  ['a student who teaches this course', [lis('institution/person#Student'), INSTRUCTOR], 'teacher'],
  [
    'an assistant named by sub-role alone',
    [lis('membership/Instructor#TeachingAssistant')],
    'teacher',
  ],
  ['an admin with no course role', [SITE_ADMIN], 'teacher'],
  ['an admin who observes the course', [SITE_ADMIN, lis('membership#Mentor')], 'guest'],
  ['a teacher of other courses', [lis('institution/person#Instructor')], 'guest'],
  ['another vocabulary’s instructor', ['http://example.org/roles#Instructor'], 'guest'],
  ['no role', [], 'guest'],
])('%s', (_who, roles, expected) => {
  expect(courseRole(roles)).toBe(expected);
});
