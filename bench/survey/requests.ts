import { randomUUID } from 'node:crypto';
import { callApi, type Launched, readApi } from '@/lib/practice-lms/visitor';
import { ROUTES } from '@/tests/server/access/route-table';
import { signedInAdmin } from '@/tests/support/admin';
import { visitPage } from '@/tests/support/lms-play';
import { type Class, idsOf, launchTeacher } from '../classes';
import { medianMs, timeMs } from '../timing';

export type Timings = Record<string, number>;

const RUNS = 5;

// Other rows time launches, saves and daily practice. The rest need a one-time message, a file, a
// group or a copied link.
const LEFT_OUT =
  /\/lti\/(login|launch|register)|\/moves|:file|:pictureId|:dailyId|:groupId|\/offers|\/original|\/api\/auth/;

export function questionBank(size: number): string {
  const rows = Array.from({ length: size }, (_, index) => `What is word ${index}?,answer ${index}`);
  return ['question,answer', ...rows].join('\n');
}

async function drain(request: Promise<Response>): Promise<void> {
  const response = await request;
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  await response.body?.pipeTo(new WritableStream());
}

async function timeNewSet(teacher: Launched, setId: string, size: number): Promise<Timings> {
  const upload = (): Promise<Response> =>
    fetch(new URL('/api/sets/import', teacher.destination), {
      method: 'POST',
      headers: { authorization: `Bearer ${teacher.token}` },
      body: questionBank(size),
    });
  const changed = Array.from({ length: size }, (_, index) => ({
    id: randomUUID(),
    kind: 'text',
    prompt: `What is word ${index}?`,
    accepted: [`answer ${index}`],
  }));
  return {
    'POST /api/sets/import': await medianMs(() => drain(upload()), RUNS),
    'POST /api/sets/:setId, a whole set': await timeMs(() =>
      readApi(teacher, `/api/sets/${setId}`, { title: 'Words', changed }),
    ),
  };
}

/** Times each page and each route of the role × route table that can be asked again and again. */
export async function timeRequests(played: Class, setSize: number): Promise<Timings> {
  const { course, stage, launches } = played;
  const teacher = await launchTeacher(played);
  const picker = await course.launch(course.teacher, 'picker', teacher.cookie);
  const admin = await signedInAdmin(stage.server);
  const [pupil = teacher] = launches;
  const ids = {
    ...(await idsOf(played)),
    ...{ setId: randomUUID(), page: 'maze', fact: 'multiply-7-8', topic: 'multiply-7' },
  };
  const named = new Map(Object.entries(ids));
  const fill = (text: string): string =>
    text.replace(/:(\w+)/g, (all, name: string) => named.get(name) ?? all);

  const timings = await timeNewSet(picker, ids.setId, setSize);
  for (const [route, { access, query = '', body }] of Object.entries(ROUTES)) {
    if (LEFT_OUT.test(route) || (route.startsWith('POST') && !body)) continue;
    const path = fill(`${route.split(' ')[1]}?${query}`);
    const sent: unknown = body && JSON.parse(fill(JSON.stringify(body)));
    const caller = access === 'anyLaunch' || access === 'roundPlayer' ? pupil : picker;
    const send = (): Promise<Response> => {
      if (access === 'adminPage') return admin.fetch(path);
      return /^\/(api\/|lti\/session)/.test(path)
        ? callApi(caller, path, sent)
        : visitPage(picker, path);
    };
    timings[route] = await medianMs(() => drain(send()), RUNS);
  }

  const once = async (name: string, send: () => Promise<Response>): Promise<void> => {
    timings[name] = await timeMs(() => drain(send()));
  };
  await once('POST /api/sets/:setId/delete', () =>
    callApi(picker, fill('/api/sets/:setId/delete'), {}),
  );
  for (const [kind, id] of Object.entries({ person: ids.personId, course: ids.courseId })) {
    await once(`POST /api/admin/export, a ${kind}`, () => admin.post('export', { kind, id }));
    await once(`POST /api/admin/erase, a ${kind}`, () =>
      admin.post('erase', { kind, id, confirm: 'erase' }),
    );
  }
  return timings;
}
