import type { DecimalMark } from '@/lib/questions/decimal-mark';
import type { WrittenQuestion } from '@/lib/questions/question';
import { LIMITS } from '@/lib/questions/written';
import { DECIMAL_MARK_COMMENT, OBJECT_COMMENT } from '../gift-blocks';

export const escapeGift = (text: string): string =>
  text.replace(/[\\:#={}~]/g, '\\$&').replace(/\n/g, '\\n');

/** Marked as plain, so that neither "<b>" nor a leading "%50%" is taken for markup. */
const plain = (text: string): string => `[plain]${escapeGift(text)}`;

/** Only HTML can hold a picture. This style makes a browser show the prompt as it was typed. */
const AS_TYPED = '<p style="white-space: pre-wrap">';
const PICTURED_PROMPT = new RegExp(
  `^${AS_TYPED}(.{0,${5 * LIMITS.prompt}})</p><img src="([^"]*)" alt="">$`,
  's',
);

const toHtml = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('\n', '<br>');

/** Undoes the export of a prompt with a picture exactly, where reading it as HTML would tidy it. */
export function readPicturedPrompt(html: string): { text: string; pictures: string[] } | undefined {
  const [, text, source] = PICTURED_PROMPT.exec(html) ?? [];
  if (text === undefined || source === undefined || /&(?!amp;|lt;)|<(?!br>)/.test(text))
    return undefined;
  const typed = text.replaceAll('<br>', '\n').replaceAll('&lt;', '<').replaceAll('&amp;', '&');
  return { text: typed, pictures: [source] };
}

function answersOf(question: WrittenQuestion): string[] {
  switch (question.kind) {
    case 'text':
      return question.accepted.map((text) => {
        const literal = text.replaceAll('*', '\\*');
        return `=%100%${text.startsWith('[') ? plain(literal) : escapeGift(literal)}`;
      });
    case 'number':
      return [`#${question.value}:${question.tolerance}`];
    case 'true-false':
      return [question.right ? 'TRUE' : 'FALSE'];
    case 'choice': {
      // Without a "~" the choices would be read as typed answers, so only one takes the "=".
      const firstRight = question.choices.findIndex(({ right }) => right);
      return question.choices.map(({ text, right }, index) => {
        const otherMark = right ? '~%100%' : '~';
        return (index === firstRight ? '=' : otherMark) + plain(text);
      });
    }
  }
}

/** The text of the file, with a gap for each picture's escaped address. */
export function* giftParts(
  questions: WrittenQuestion[],
  mark: DecimalMark,
): Generator<string | { pictureId: string }> {
  yield `${DECIMAL_MARK_COMMENT} ${mark}\n`;
  for (const question of questions) {
    const { prompt, pictureId, object } = question;
    const start = object ? `\n${OBJECT_COMMENT} ${object}\n` : '\n';
    const feedback = question.feedback ? [`####${plain(question.feedback)}`] : [];
    const answers = ` {\n\t${[...answersOf(question), ...feedback].join('\n\t')}\n}\n`;
    if (pictureId) {
      yield `${start}[html]${escapeGift(`${AS_TYPED}${toHtml(prompt)}</p><img src="`)}`;
      yield { pictureId };
      yield escapeGift('" alt="">') + answers;
    } else yield start + plain(prompt) + answers;
  }
}

/** For a browser, which holds no pictures to put in. */
export function toGift(questions: WrittenQuestion[], mark: DecimalMark): string {
  const bare = questions.map((question) => ({ ...question, pictureId: undefined }));
  return [...giftParts(bare, mark)].join('');
}
