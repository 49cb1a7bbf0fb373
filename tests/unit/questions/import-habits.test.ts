import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { outline, read, workbook } from '../../support/question-files';

test.each([
  ['numbered', '1. el perro - dog\n2. el gato - cat'],
  ['with bullets and a word processor’s dashes', '• el perro – dog\n• el gato\u00a0-\u00a0cat'],
  ['with arrows', 'el perro => dog\nel gato => cat'],
  ['with bare hyphens', 'el perro-dog\nel gato-cat'],
  ['lined up with tabs', 'el perro\tdog\nel gato\t\tcat'],
  ['lined up with spaces', 'el perro    dog\nel gato     cat'],
  ['on two lines each', 'el perro\ndog\n\nel gato\ncat\n'],
  ['as Q and A', 'Q: el perro\nA: dog\nQ: el gato\nA: cat'],
  ['with answer lines', '1. el perro\nAnswer: dog\n\n2. el gato\nAnswer: cat'],
  ['from Anki', '#separator:tab\n#tags column:3\nel perro\t<b>dog</b>\tpets\nel gato\tcat&nbsp;\t'],
  ['under two labels', 'Spanish word,English meaning\nel perro,dog\nel gato,cat'],
  ['under Italian headings', 'Domanda;Risposta\nel perro;dog\nel gato;cat'],
  ['under Russian headings', 'Вопрос;Ответ\nel perro;dog\nel gato;cat'],
])('a word list reads the same %s', async (_, list) => {
  expect(await outline(list)).toEqual(['el perro = dog', 'el gato = cat']);
});

test.each([
  ['German headings', 'Nr.;Frage;Antwort A;Antwort B;Lösung\n1;Sky?;red;blue;B'],
  ['a program’s headings', 'questionText,optionA,optionB,correctAnswer\nSky?,red,blue,option_b'],
  ['a star in a table', 'Question,Option 1,Option 2\nSky?,red,*blue'],
  ['letters in the cells', 'Question,A,B,Answer\nSky?,A) red,B) blue,B. blue'],
  ['its choices in one cell', 'Question,Options,Answer\nSky?,red|blue,blue'],
  ['lettered choices in one cell', 'Question,Choices,Answer\nSky?,A) red B) blue,B'],
  ['a star in a typed quiz', '1. Sky?\na) red\n*b) blue'],
  ['bold from a chat', '**1. Sky?**\nA) red\nB) blue\n**Answer:** B'],
  ['its answer in words', 'Sky?\nA. red\nB. blue\nCorrect: blue'],
])('multiple choice reads the same with %s', async (_, file) => {
  expect(await outline(file)).toEqual(['Sky? [red][*blue]']);
});

test.each([
  ['half;0,5\ntenth;0,1', ['half = 0,5', 'tenth = 0,1']],
  ['10 - 2 = 8\n9 - 4 = 5', ['10 - 2 = 8', '9 - 4 = 5']],
  ['uno,one;dos,two;tres,three;', ['uno = one', 'dos = two', 'tres = three']],
  ['perro,dog, hound\ngato,cat', ['perro = dog, hound', 'gato = cat']],
  ['word\tpalabra\nsun\tsol', ['word = palabra', 'sun = sol']],
  ['answer: respuesta\nkey: llave', ['answer = respuesta', 'key = llave']],
  ['3. Mai\tMay 3\n9. Mai\tMay 9', ['3. Mai = May 3', '9. Mai = May 9']],
  ['Statement,True/False\nCats bark,F\nDogs bark,T', ['Cats bark is false', 'Dogs bark is true']],
  [
    'Q,A\nWhat is <b> for?,bold\nWater?,H<sub>2</sub>O',
    ['What is <b> for? = bold', 'Water? = H₂O'],
  ],
  [
    'Q,A\nBond?,="007"\nHalf?,2-Jan\nx?,#NAME?',
    ['Bond? = 007', 'line 3: dateCell', 'line 4: errorCell'],
  ],
  ['Q,A\nSun?,sol\nBoy?,niÃ±o', ['Sun? = sol', 'line 3: lostLetters']],
  ['Q,A,B,Answer\nSky?,red,blue,A. blue', ['line 2: unknownKey']],
  ['Which?\nA. 2 +\nB. 2 *\nANSWER: B', ['Which? [2 +][*2 *]']],
  ['Which?\n1. cats\n2. dogs\nA. 1\nB. 2\nANSWER: B', ['Which?\n1. cats\n2. dogs [1][*2]']],
  ['Read.\nA: Hi\nB: Bye\nWho?\nA) Al\nB) Bo\nANSWER: A', ['Read.\nA: Hi\nB: Bye\nWho? [*Al][Bo]']],
  ['Q,A\nFluorine?,F\nVanadium?,V', ['Fluorine? = F', 'Vanadium? = V']],
  [
    'Pets\nperro - dog\n\nSky\nsol - sun',
    ['perro = dog', 'sol = sun', 'line 1: noAnswer', 'line 4: noAnswer'],
  ],
  ['ratio: such as 1:2\nnoon: midday', ['ratio = such as 1:2', 'noon = midday']],
  ['Sky?\nAnswer: blue\nAl ran.\nQ: Who?\nAnswer: Al', ['Sky? = blue', 'Al ran.\nQ: Who? = Al']],
  ['Kysymys,Vastaus\nSky?,blue\nGrass?,green', ['asks columns']],
  ['Sky,red\nSky,blue\nSun,hot\nSun,cold\nIce,wet\nIce,dry', ['asks columns']],
])('%j is not misread', async (file, expected) => {
  expect(await outline(file)).toEqual(expected);
});

test('an answer that is none of the choices is not taken for a position', async () => {
  const file = 'Question,Answer,Option 1,Option 2\n1+1?,2,3,4\n2+2?,4,3,5\n3+3?,6,5,7';
  expect(await outline(file)).toEqual(['asks keyMeaning']);
  expect((await outline(file, { rightAnswer: 'extra' }))[0]).toBe('1+1? [*2][3][4]');
});

test('the teacher may part a cell into accepted answers, which leaves numbers whole', async () => {
  expect(await outline('perro\tdog / hound\nmedio\t1/2', { answerSeparator: '/' })).toEqual([
    'perro = dog / hound | dog | hound',
    'medio = 1/2',
  ]);
});

test('an explanation in a typed quiz is feedback, not part of the next question', async () => {
  const { questions } = await read('Sky?\nAnswer: blue\nExplanation: Air.\nSun?\nAnswer: hot');
  expect(questions).toMatchObject([{ feedback: 'Air.' }, { prompt: 'Sun?' }]);
});

test('a row whose picture is inside a cell is not imported without it', async () => {
  const rows = [
    ['Question', 'Answer'],
    ['What is this?', 'a cat', { xml: 't="e" vm="1"><v>#VALUE!</v>' }],
  ];
  expect(await outline(workbook({ Sheet1: rows }))).toEqual(['row 2: pictureInCell']);
});

describe('a file that is not in Unicode', () => {
  test.each([
    [
      'windows-1250',
      'Jak się nazywa żółty owoc, który jest kwaśny i może być dodawany do herbaty?',
      'cytryna',
    ],
    ['windows-1251', 'Самая длинная река Европы?', 'Волга'],
    ['windows-1252', '7 × 8 ou 56 ÷ 8 ?', 'à vous'],
    ['cp850', '¿Cómo se dice stork?', 'cigüeña'],
    ['cp932', '日本で一番高い山は何ですか?', '富士山'],
  ])('is read as %s, and says so', async (encoding, prompt, answer) => {
    const { questions, notes } = await read(iconv.encode(`${prompt}\t${answer}`, encoding));
    expect(questions).toMatchObject([{ prompt, accepted: [answer] }]);
    expect(notes[0]).toMatchObject({ code: 'guessedEncoding', detail: encoding });
  });

  test('shows a line of a wrong guess, which the teacher can change', async () => {
    const file = iconv.encode('yellow;żółty\nbook;książka\nsnake;wąż', 'windows-1250');
    expect(await read(file)).toMatchObject({
      encoding: 'windows-1252',
      notes: expect.arrayContaining([
        expect.objectContaining({ code: 'guessedEncoding', excerpt: 'yellow;¿ó³ty' }),
      ]),
    });
    expect((await outline(file, { encoding: 'windows-1250' }))[0]).toBe('yellow = żółty');
  });

  test('keeps the signs of sums, which are letters in other code pages', async () => {
    const file = iconv.encode('7 × 8;56\n56 ÷ 8;7', 'windows-1252');
    const { questions } = await read(file);
    expect(questions.map(({ prompt }) => prompt)).toEqual(['7 × 8', '56 ÷ 8']);
  });

  test.each(['it’s', '£5', '½', 'più', 'Größe', 'à côté'])(
    'stays Western with only %s',
    async (word) => {
      expect(await outline(iconv.encode(`house;${word}`, 'windows-1252'))).toEqual([
        `house = ${word}`,
      ]);
    },
  );
});
