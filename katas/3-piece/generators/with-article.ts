/** "a T", "an S": the article goes by the sound of the letter's name. */
export function withArticle(letter: string): string {
  return `${'ISLO'.includes(letter) ? 'an' : 'a'} ${letter}`;
}
