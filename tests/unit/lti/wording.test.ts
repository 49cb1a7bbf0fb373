import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FAILURE_CODES } from '@/lib/lti/failure-codes';
import { causeOf, DELAYS, REFUSALS } from '@/lib/lti/grades/causes';
import words from '@/messages/en/lti.json';

const canvas = (message: string): string => JSON.stringify({ errors: { message } });

test.each([
  [422, canvas('This assignment is still unpublished'), 'unpublished'],
  [422, canvas('This course has concluded. AGS requests will no longer be accepted'), 'concluded'],
  [422, canvas('The maximum number of allowed attempts has been reached'), 'no-attempts'],
  [422, canvas('User not found in course or is not a student'), 'not-enrolled'],
  [400, canvas('Provided timestamp of 1 before last updated timestamp of 2'), 'clock'],
  [403, '403 Forbidden (Rate Limit Exceeded)', 'throttled'],
  [412, '', 'column-gone'],
  [400, '[]', 'not-enrolled'],
  [409, '[]', 'clock'],
  [500, '[]', 'locked'],
  [500, '<h1>Error</h1>', 'outage'],
  [400, 'something new', 'rejected'],
])('%i %s is read as %s', (status, body, cause) => {
  expect(causeOf({ status, body })).toBe(cause);
});

test('every cause of an undelivered grade has plain words', () => {
  expect(Object.keys(words.grade).sort()).toEqual([...REFUSALS, ...DELAYS].sort());
});

test('the admin’s guide lists every failure code', () => {
  const guide = readFileSync('docs/lms-setup.md', 'utf8');
  expect(Object.keys(FAILURE_CODES).filter((code) => !guide.includes(`\`${code}\``))).toEqual([]);
});
