import type { Draft, Note } from './types';

const TRANSLATION = /\{\s*mlang\s+([\w, -]{1,60})\}(.{0,5000}?)\{\s*mlang\s*\}/gis;
const TRANSLATIONS = new RegExp(`${TRANSLATION.source}(?:\\s*${TRANSLATION.source})*`, 'gis');

/** How Moodle's newer filter marks one language's version of some words. */
export const translation = (language: string, text: string): string =>
  `{mlang ${language}}${text}{mlang}`;

const versionsIn = (text: string): { languages: string[]; words: string }[] =>
  Array.from(text.matchAll(TRANSLATION), ([, tags = '', words = '']) => ({
    languages: tags.split(',').map((tag) =>
      tag
        .trim()
        .toLowerCase()
        .replace(/[-_].*/, ''),
    ),
    words,
  }));

/** Keeps the teacher's language of a question that was written in several, or else its first. */
export function inOneLanguage(draft: Draft, wanted: string | undefined, note: Note): Draft {
  const { prompt, feedback = '' } = draft;
  const choices = draft.kind === 'choice' ? draft.choices : [];
  const accepted = draft.kind === 'text' ? draft.accepted : [];
  const offered = [prompt, ...choices.map(({ text }) => text), ...accepted, feedback]
    .filter((text) => text.includes('{'))
    .flatMap(versionsIn)
    .flatMap(({ languages }) => languages);
  const language = offered.find((each) => each === wanted) ?? offered[0];
  if (!language) return draft;
  note('oneLanguage', language);
  const choose = (text: string): string =>
    text.replace(TRANSLATIONS, (run) => {
      const versions = versionsIn(run);
      const inLanguage = (tag: string): string[] =>
        versions.flatMap(({ languages, words }) => (languages.includes(tag) ? words : []));
      const [kept = []] = [language, 'other', versions[0]?.languages[0] ?? '']
        .map(inLanguage)
        .filter(({ length }) => length > 0);
      return kept.join(' ');
    });
  const chosen = { ...draft, prompt: choose(prompt), feedback: choose(feedback) };
  if (chosen.kind === 'text') chosen.accepted = accepted.map(choose);
  if (chosen.kind === 'choice')
    chosen.choices = choices.map((choice) => ({ ...choice, text: choose(choice.text) }));
  return chosen;
}
