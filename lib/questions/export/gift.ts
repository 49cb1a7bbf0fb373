import { OBJECT_COMMENT } from '../import/gift-blocks';
import type { WrittenQuestion } from '../question';

const escape = (text: string): string => text.replace(/[\\:#={}~]/g, '\\$&').replace(/\n/g, '\\n');

/** Marked as plain, so that neither "<b>" nor a leading "%50%" is taken for markup. */
const plain = (text: string): string => `[plain]${escape(text)}`;

function promptOf({ prompt }: WrittenQuestion, source: string | undefined): string {
  if (!source) return plain(prompt);
  const html = prompt.replace(/&/g, '&amp;').replace(/</g, '&lt;').replace(/\n/g, '<br>');
  return `[html]${escape(`<p>${html}</p><img src="${source}" alt="">`)}`;
}

function answersOf(question: WrittenQuestion): string[] {
  switch (question.kind) {
    case 'text':
      return question.accepted.map((text) => {
        const literal = text.replaceAll('*', '\\*');
        return `=%100%${text.startsWith('[') ? plain(literal) : escape(literal)}`;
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

/** `pictures` holds a data: URL for each picture id. */
export function toGift(questions: WrittenQuestion[], pictures: Map<string, string>): string {
  const blocks = questions.map((question) => {
    const feedback = question.feedback ? [`####${plain(question.feedback)}`] : [];
    const prompt = promptOf(question, pictures.get(question.pictureId ?? ''));
    const comment = question.object ? `${OBJECT_COMMENT} ${question.object}\n` : '';
    return `${comment}${prompt} {\n\t${[...answersOf(question), ...feedback].join('\n\t')}\n}\n`;
  });
  return blocks.join('\n');
}
