/** What a doc string cannot show. */
export const waysToSave: Record<string, (text: string) => string> = {
  'CRLF line ends': (text) => text.replaceAll('\n', '\r\n'),
  'a byte order mark': (text) => `\uFEFF${text}`,
  'trailing spaces': (text) => text.replace(/\r?\n/g, '  $&'),
  'no final newline': (text) => text.replace(/\r?\n$/, ''),
};

export function linesOf(docString: unknown): string[] {
  if (typeof docString === 'string') return docString === '' ? [] : docString.split('\n');
  throw new Error('Put the lines below this step, between two lines of """.');
}
