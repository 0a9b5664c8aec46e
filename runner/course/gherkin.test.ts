import fc from 'fast-check';
import { GherkinError, parseFeature } from './gherkin';

test('backgrounds, rules and outlines mean what they do in Cucumber', () => {
  const scenarios = parseFeature(
    [
      'Feature: F',
      'Background:',
      'Given first',
      'Rule: R',
      '@stretch',
      'Scenario Outline: Size <n>',
      'Then <n> wide',
      'Examples:',
      '| n |',
      '| 4 |',
      '| 5 |',
    ].join('\n'),
  );
  expect(scenarios).toMatchObject([
    {
      name: 'Size 4',
      line: 10,
      tags: ['@stretch'],
      gherkinSteps: [
        { text: 'first', line: 3 },
        { text: '4 wide', line: 7 },
      ],
    },
    { name: 'Size 5' },
  ]);
});

test('a scenario pasted into an empty file keeps its lines', () => {
  expect(parseFeature('Scenario: S\n  Given a step')).toMatchObject([
    { line: 1, gherkinSteps: [{ line: 2 }] },
  ]);
});

const textsOf = (source) => parseFeature(source)[0].gherkinSteps.map(({ text }) => text);

test.each([
  ['a no-break space', '\u00a0'],
  ['a narrow no-break space', '\u202f'],
  ['an ideographic space', '\u3000'],
  ['a tab', '\t'],
  ['two spaces', '  '],
  ['a zero-width space', '\u200b'],
  ['a zero-width joiner', '\u200d'],
  ['a byte order mark after a space', ' \ufeff'],
  ['a word joiner before a space', '\u2060 '],
])('%s reads as a space, except in a doc string', (_, gap) => {
  const line = ' Given the board '.replaceAll(' ', gap);
  const outline = `Scenario${gap}Outline: S\n${line}\n"""\n${line}\n"""\nAnd <x>\nExamples:\n|x|\n|a${gap}b|`;
  expect(parseFeature(`Feature: F\n${outline}`)[0].gherkinSteps).toMatchObject([
    { keyword: 'Given', text: 'the board', docString: line },
    { keyword: 'Given', text: 'a b' },
  ]);
});

test('text in quotes keeps its tabs and its length', () => {
  expect(textsOf(`Scenario: S\nWhen the game's  "a  b\tc\u00a0d"  is  'e  f'`)).toEqual([
    `the game's "a  b\tc d" is 'e  f'`,
  ]);
});

test('a joiner inside an emoji stays', () => {
  expect(textsOf('Scenario: S\nGiven 👩\u200d💻')).toEqual(['👩\u200d💻']);
});

test('a title stays as it is written', () => {
  expect(parseFeature('Scenario: A  b\u00a0c\nGiven x')[0].name).toBe('A  b\u00a0c');
});

test("an outline's rows have names that tell them apart, and lines of their own", () => {
  const rows = parseFeature(
    'Scenario Outline: Sum\nThen <a> <b>\nExamples:\n|a|b|\n|1|2|\n|1|2|\nExamples:\n|b|a|\n|3|4|',
  );
  expect(rows.map(({ name, line }) => [name, line])).toEqual([
    ['Sum (a: 1, b: 2)', 5],
    ['Sum (a: 1, b: 2, copy 2)', 6],
    ['Sum (b: 3, a: 4)', 9],
  ]);
});

test('an ordinary comment is no stray board', () => {
  expect(
    parseFeature('Feature: F\nScenario: S\nGiven a step\n# a note #\nThen another')[0].fault,
  ).toBeUndefined();
});

test('any text gives scenarios or a message with a line', () => {
  const pieces = [
    'Feature: F',
    'Scenario: S',
    'Scenario Outline: <a>',
    'Examples:',
    '| a |',
    '| 1 | 2 |',
    'Given x',
    '"""',
    '#--#',
    '@tag',
    '@a b',
    'Rule:',
    '# language: xx',
    '',
  ];
  const texts = fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'binary' })), {
    maxLength: 14,
  });
  const isHandled = (lines) => {
    try {
      return Array.isArray(parseFeature(lines.join('\n')));
    } catch (error) {
      return error instanceof GherkinError && error.line >= 1;
    }
  };
  fc.assert(fc.property(texts, isHandled), { seed: 1, numRuns: 500 });
});
