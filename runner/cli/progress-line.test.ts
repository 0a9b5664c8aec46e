import { ProgressLine } from './progress-line';

function written(output, linesInALog, show) {
  const texts = [];
  const line = new ProgressLine({ ...output, write: (text) => texts.push(text) }, linesInALog);
  show(line);
  line.clear();
  return texts;
}

test('a log gets the label, its share of the lines, and every remark', () => {
  const texts = written({}, 2, (line) => {
    for (let done = 0; done <= 100; done++) line.show('Grading', done, 100);
    line.show('Grading', 100, 100, 'again: a\nb');
  });
  expect(texts.map((text) => text.replace(/[█░]+ /, ''))).toEqual([
    'Grading: 100 to run\n',
    'Grading 50 of 100\n',
    'Grading 100 of 100\n',
    'Grading 100 of 100, again: a b\n',
  ]);
});

test('a terminal gets one line that fits, and is left clear', () => {
  const texts = written({ isTTY: true, columns: 40 }, 0, (line) =>
    line.show('Grading', 1, 2, 'long '.repeat(20)),
  );
  const [before, shown, after] = texts.join('').split('\r\u001b[K');
  expect([before, after]).toEqual(['', '']);
  expect(shown).toMatch(/^Grading .* 1 of 2, /);
  expect(shown.length).toBeLessThan(40);
});
