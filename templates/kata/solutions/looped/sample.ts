export function mirror(rows: readonly string[]): string[] {
  return rows.map(backwards);
}

function backwards(row: string): string {
  let turned = '';
  for (const character of row) turned = character + turned;
  return turned;
}
