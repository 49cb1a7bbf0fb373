import type { AnswerKey } from '@/lib/questions/question';
import { choiceKey, numberKey, readNumber, type Span, spanBetween, truthOf } from './answers';
import { Unreadable } from './errors';
import { readChoice, type RichText } from './rich-text';
import type { Note, SkipReason } from './types';
import { child, children, descendants, textOf, type XmlElement } from './xml';

const UNSUPPORTED = new Map<string, SkipReason>([
  ['essay_question', 'essay'],
  ['cc.essay.v0p1', 'essay'],
  ['matching_question', 'matching'],
  ['text_only_question', 'description'],
]);

export function material(parent: XmlElement | undefined): RichText {
  const texts = descendants(parent, 'mattext');
  if (texts.some((text) => text.children.length > 0)) throw new Unreadable('damaged');
  const [picture] = descendants(parent, 'matimage');
  if (picture) throw new Unreadable('missingPicture', picture.attributes.uri);
  const isHtml = texts.some(({ attributes }) => attributes.texttype === 'text/html');
  return { source: texts.map(({ text }) => text).join('\n'), markup: isHtml ? 'html' : 'text' };
}

export function field(item: XmlElement, label: string): string {
  const fields = descendants(child(item, 'itemmetadata'), 'qtimetadatafield');
  const found = fields.find((candidate) => textOf(candidate, 'fieldlabel') === label);
  return textOf(found, 'fieldentry');
}

/** The conditions that earn the most. The others only choose feedback or give part of the marks. */
function scoringConditions(item: XmlElement, note: Note): XmlElement[] {
  const scoreOf = (condition: XmlElement): number => Number(textOf(condition, 'setvar'));
  const scoring = descendants(item, 'respcondition').filter((condition) => scoreOf(condition) > 0);
  const best = scoring.reduce((most, condition) => Math.max(most, scoreOf(condition)), 0);
  if (scoring.some((condition) => scoreOf(condition) < best)) note('partialCredit');
  return scoring.filter((condition) => scoreOf(condition) === best);
}

function requiredValues(condition: XmlElement): string[] {
  if (condition.name === 'not') return [];
  if (condition.name === 'varequal') return [condition.text.trim()];
  return condition.children.flatMap(requiredValues);
}

function readSpan(condition: XmlElement): Span {
  const bound = (...names: string[]): number | undefined => {
    const [element] = names.flatMap((name) => descendants(condition, name));
    return element && readNumber(element.text);
  };
  const [low, high, exact] = [
    bound('vargte', 'vargt'),
    bound('varlte', 'varlt'),
    bound('varequal'),
  ];
  if (low !== undefined && high !== undefined) return spanBetween(low, high, exact);
  if (exact === undefined) throw new Unreadable('noAnswer');
  return { value: exact, tolerance: 0 };
}

/** A Classic quiz lists every accepted spelling as a label; a New Quiz says what each label is. */
function typedBlankKey(labels: XmlElement[], note: Note): AnswerKey {
  const texts = labels.map((label) => material(label).source);
  const rules = labels.map(({ attributes }) => attributes.scoring_algorithm ?? '').join();
  if (rules.includes('Regex')) throw new Unreadable('pattern', texts[0]);
  if (/Contains|CloseEnough/.test(rules)) note('patternDropped', texts[0]);
  return { kind: 'text', accepted: texts };
}

/** Other tools name no kind. Canvas's blanks, which look like choices, are named "response_…". */
function unnamedKind([response, another]: XmlElement[]): string {
  const { ident = '', rcardinality = 'Single' } = response?.attributes ?? {};
  const isChoice = child(response, 'render_choice') && !another && !ident.startsWith('response_');
  return isChoice && rcardinality === 'Single' ? 'multiple_choice_question' : '';
}

export function readQtiKey(item: XmlElement, note: Note): AnswerKey {
  const conditions = scoringConditions(item, note);
  const right = new Set(conditions.flatMap(requiredValues));
  const responses = descendants(item, 'response_lid');
  const kind = field(item, 'question_type') || field(item, 'cc_profile') || unnamedKind(responses);
  const labels = descendants(responses[0], 'response_label');
  const choices = (tickMany: boolean): AnswerKey => {
    const answers = labels.map((label) => ({
      text: readChoice(material(label)),
      percent: right.has(label.attributes.ident ?? '') ? 100 : 0,
    }));
    return choiceKey(answers, tickMany, note);
  };
  switch (kind) {
    case 'multiple_choice_question':
    case 'cc.multiple_choice.v0p1':
      return choices(false);
    case 'multiple_answers_question':
    case 'cc.multiple_response.v0p1':
      return choices(true);
    case 'true_false_question':
    case 'cc.true_false.v0p1': {
      const label = labels.find(({ attributes }) => right.has(attributes.ident ?? ''));
      const truth = truthOf(readChoice(material(label)));
      return truth === undefined ? choices(false) : { kind: 'true-false', right: truth };
    }
    case 'short_answer_question':
    case 'cc.fib.v0p1':
      return { kind: 'text', accepted: [...right] };
    case 'numerical_question':
      return numberKey(conditions.flatMap((each) => children(each, 'conditionvar')).map(readSpan));
    case 'multiple_dropdowns_question':
    case 'fill_in_multiple_blanks_question': {
      if (responses.length > 1) throw new Unreadable('severalBlanks');
      const isPicked = /dropdown|wordbank/.test(kind + labels[0]?.attributes.answer_type);
      return isPicked ? choices(false) : typedBlankKey(labels, note);
    }
    default:
      throw new Unreadable(UNSUPPORTED.get(kind) ?? 'otherKind', kind || '?');
  }
}
