import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { OperatorError } from '@/lib/base/operator-error';
import { lmsApp } from './app';
import { createLms, registrationOf, type Registration } from './lms';
import { fillCourse } from './made-up/fill-course';
import type { School } from './model';
import { moveTool } from './move-tool';
import { addStarterCourse } from './pages/actions';
import { installTool, toolWithId } from './school';

const CLIENT_ID = 'practice';
/** Not an address, so that the tool still knows this LMS's people after `PORT` changes. */
const ISSUER = 'https://practice-lms.invalid';

export interface BuiltInLms {
  registration: Registration;
  fetch(request: Request): Promise<Response>;
}

interface BuiltInOptions {
  url: string;
  toolUrl: string;
  stateFile: string;
}

/** Renaming is atomic, so a crash leaves the old school or the new one. */
function save(stateFile: string, school: School): void {
  writeFileSync(`${stateFile}.new`, JSON.stringify(school), { mode: 0o600 });
  renameSync(`${stateFile}.new`, stateFile);
}

function load(stateFile: string): School | undefined {
  if (!existsSync(stateFile)) return undefined;
  const text = readFileSync(stateFile, 'utf8');
  try {
    return JSON.parse(text) as School;
  } catch {
    throw new OperatorError(
      `${stateFile} is damaged: put a copy of it back from a backup, or start afresh with another DATA_DIR.`,
    );
  }
}

/** The practice LMS that the tool serves itself on a first run. It lives in one process. */
export async function openBuiltInLms({
  url,
  toolUrl,
  stateFile,
}: BuiltInOptions): Promise<BuiltInLms> {
  const lms = await createLms({ url, mode: 'canvas', issuer: ISSUER, school: load(stateFile) });
  const installed = toolWithId(lms, CLIENT_ID);
  if (installed) moveTool(lms.school, installed, toolUrl);
  installTool(lms, toolUrl, CLIENT_ID);
  if (lms.school.courses.length === 0) addStarterCourse(lms);
  save(stateFile, lms.school);
  const app = lmsApp(lms, fillCourse);

  return {
    registration: registrationOf(lms, CLIENT_ID),
    async fetch(request) {
      const { host, pathname, search } = new URL(request.url);
      // It must be another site than the tool, or its frames would prove nothing about cookies.
      if (host !== new URL(url).host)
        return Response.redirect(new URL(url).origin + pathname + search);
      const response = await app.fetch(request);
      // Before replying, so that a grade which the tool saw accepted survives a crash.
      if (request.method === 'POST') save(stateFile, lms.school);
      return response;
    },
  };
}
