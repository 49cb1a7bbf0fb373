import { DomUtils, parseDocument } from 'htmlparser2';
import { withCookies } from '@/lib/practice-lms/visitor';

export interface Page {
  url: string;
  html: string;
}

interface Form {
  action: string;
  fields: URLSearchParams;
}

function readForm({ url, html }: Page, action: string): Form {
  const form = DomUtils.findOne(
    ({ name, attribs }) => name === 'form' && attribs.action?.includes(action) === true,
    parseDocument(html).children,
  );
  if (!form?.attribs.action) throw new Error(`${url} has no form for ${action}.`);
  const inputs = DomUtils.findAll(({ name }) => name === 'input', form.children);
  const hidden = inputs.filter(({ attribs }) => attribs.type === 'hidden');
  const fields = new URLSearchParams(
    hidden.map(({ attribs }) => [attribs.name ?? '', attribs.value ?? '']),
  );
  // Moodle does the same work for a wrong answer as for a right one.
  for (const { attribs } of inputs) {
    if (attribs.name?.endsWith('_answer')) fields.set(attribs.name, '42');
  }
  return { action: form.attribs.action, fields };
}

/** Someone signed in to a Moodle, making the requests that their browser would, without assets. */
export class MoodleUser {
  private cookie = '';

  /** `pageUrl` is any page under /mod/quiz/. */
  static async signIn(pageUrl: string, username: string): Promise<MoodleUser> {
    const user = new MoodleUser();
    const login = await user.visit(new URL('../../login/index.php', pageUrl).href);
    const form = readForm(login, 'login/index.php');
    form.fields.set('username', username);
    form.fields.set('password', process.env.MOODLE_PASSWORD ?? '');
    const landing = await user.visit(form.action, form.fields);
    if (landing.url.includes('/login/')) throw new Error(`Moodle did not sign ${username} in.`);
    return user;
  }

  private async request(url: string, body?: URLSearchParams): Promise<Response> {
    const [method, headers] = [body ? 'POST' : 'GET', { cookie: this.cookie }];
    const response = await fetch(url, { method, body, headers, redirect: 'manual' });
    if (response.status >= 400) throw new Error(`${url} answered ${response.status}.`);
    this.cookie = withCookies(this.cookie, response);
    return response;
  }

  async visit(url: string, body?: URLSearchParams): Promise<Page> {
    const response = await this.request(url, body);
    const [location, html] = [response.headers.get('location'), await response.text()];
    return location ? this.visit(new URL(location, url).href) : { url, html };
  }

  /** Gives a function that makes one attempt at a one-page quiz: start, page, submit. */
  async openQuiz(quizUrl: string): Promise<() => Promise<void>> {
    const start = readForm(await this.visit(quizUrl), 'startattempt.php');
    return async () => {
      const page = await this.visit(start.action, start.fields);
      const answers = readForm(page, 'processattempt.php');
      answers.fields.set('finishattempt', '1');
      const response = await this.request(answers.action, answers.fields);
      await response.arrayBuffer();
      if (!response.headers.get('location')?.match(/review\.php|view\.php/)) {
        throw new Error('Moodle did not finish the attempt.');
      }
    };
  }
}
