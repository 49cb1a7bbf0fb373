import { Unreadable } from './errors';
import { showFormulas } from './formula';
import type { Draft, Reading } from './types';

const CHOICE = /^\(?([A-Z])[).]\s*(.*)$/i;
export const ANSWER_LINE = /^[ \t]*(?:(?:correct )?answer|respuesta|r[ée]ponse)[ \u00a0]?:(.*)$/im;

interface Block {
  line: number;
  prompt: string[];
  choices: { letter: string; text: string }[];
  answer?: string;
}

const letterAt = (index: number): string => String.fromCharCode(65 + index);

function readBlock({ prompt, choices, answer }: Block): Draft {
  if (prompt.length === 0) throw new Unreadable('noPrompt');
  if (answer === undefined) throw new Unreadable('noAnswerLine');
  if (choices.length < 2) throw new Unreadable('fewChoices');
  if (choices.some(({ letter }, index) => letter !== letterAt(index))) {
    throw new Unreadable('choiceOrder');
  }
  if (/^[A-Z](\s*(,|&|and)\s*[A-Z])+$/i.test(answer)) throw new Unreadable('selectAll');
  const rightLetter = /^\(?([A-Z])([).]|$)/i.exec(answer)?.[1]?.toUpperCase();
  if (!choices.some(({ letter }) => letter === rightLetter)) {
    throw new Unreadable('unknownKey', answer);
  }
  return {
    kind: 'choice',
    prompt: showFormulas(prompt.join('\n')),
    choices: choices.map(({ letter, text }) => ({
      text: showFormulas(text),
      right: letter === rightLetter,
    })),
  };
}

export function readAiken(source: string): Reading {
  const blocks: Block[] = [];
  const lines = source.split('\n').map((line) => line.trim());
  lines.forEach((text, index) => {
    if (!text) return;
    const last = blocks.at(-1);
    const open = last?.answer === undefined ? last : undefined;
    const start = (): Block => {
      const block: Block = { line: index + 1, prompt: [], choices: [] };
      blocks.push(block);
      return block;
    };
    const answer = ANSWER_LINE.exec(text)?.[1];
    const [, letter, choice = ''] = CHOICE.exec(text) ?? [];
    // A question may itself begin like a choice: "E. coli is…", "A. Lincoln was…".
    const startsPrompt = !open && (letter !== 'A' || /^A[).]/.test(lines[index + 1] ?? ''));
    if (answer !== undefined) (open ?? start()).answer = answer.trim();
    else if (letter && !startsPrompt) {
      (open ?? start()).choices.push({ letter: letter.toUpperCase(), text: choice });
    } else if (open?.choices.length === 0 && lines[index - 1]) open.prompt.push(text);
    else start().prompt.push(text);
  });
  const entries = blocks.map((block) => ({
    place: { unit: 'line' as const, number: block.line },
    excerpt: lines[block.line - 1] ?? '',
    read: () => readBlock(block),
  }));
  return { format: 'aiken', entries };
}
