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
      line: 6,
      tags: ['@stretch'],
      steps: [
        { text: 'first', line: 3 },
        { text: '4 wide', line: 7 },
      ],
    },
    { name: 'Size 5' },
  ]);
});

test('a scenario pasted into an empty file keeps its lines', () => {
  expect(parseFeature('Scenario: S\n  Given a step')).toMatchObject([
    { line: 1, steps: [{ line: 2 }] },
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
