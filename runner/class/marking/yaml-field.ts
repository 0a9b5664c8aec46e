import { isMap, isScalar, LineCounter, parseDocument, type Node } from 'yaml';
import { UserError } from '../../base/errors';
import { listed } from '../../base/words';
import { typedNumber } from './typed-number';

type Fail = (offset: number, problem: string) => never;

/** Reads YAML that a person typed: every value stays text, and tabs may indent. */
export function topField(text: string, fileName: string): Field {
  const lineCounter = new LineCounter();
  const spaced = text
    .replace(/[\u00a0\u3000]/g, ' ')
    .replace(/^[ \t]+/gm, (indent) => indent.replaceAll('\t', '  '));
  const options = { schema: 'failsafe', lineCounter, uniqueKeys: false, prettyErrors: false };
  const { contents, errors } = parseDocument(spaced, options);
  const fail: Fail = (offset, problem) => {
    throw new UserError(`${fileName}, line ${lineCounter.linePos(offset).line}: ${problem}`);
  };
  if (errors.length > 0) {
    const remedy = 'Check the indentation, and put text that holds ": " in quotes.';
    fail(errors[0].pos[0], `${errors[0].message}. ${remedy}`);
  }
  return new Field('The file', contents, 0, fail);
}

/** A name in the file and what stands after it. Its errors say which line to mend. */
export class Field {
  constructor(
    readonly name: string,
    private readonly value: unknown,
    private readonly offset: number,
    private readonly failAt: Fail,
  ) {}

  fail(problem: string): never {
    return this.failAt(this.offset, problem);
  }

  locating<Value>(work: () => Value): Value {
    try {
      return work();
    } catch (error) {
      if (error instanceof UserError) this.fail(error.message);
      throw error;
    }
  }

  text(): string {
    if (this.value === null) return '';
    if (isScalar(this.value)) return String(this.value.value ?? '').trim();
    return this.fail(`${this.name} needs a single value. Put text in quotes.`);
  }

  number(): number {
    return (
      typedNumber(this.text().replace(/ ?%$/, '')) ??
      this.fail(`${this.name} needs a number of 0 or more, such as 2 or 2.5, not "${this.text()}".`)
    );
  }

  entries(expected = 'lines like "name: value"'): Field[] {
    if (isMap(this.value)) {
      return this.value.items.map(({ key, value }) => {
        const offset = (key as Node | null)?.range?.[0] ?? this.offset;
        return new Field(isScalar(key) ? String(key.value).trim() : '', value, offset, this.failAt);
      });
    }
    const isEmpty =
      this.value === null || (isScalar(this.value) && /^(~|null)?$/.test(this.text()));
    return isEmpty ? [] : this.fail(`${this.name} needs ${expected} beneath it, indented.`);
  }

  fields<Name extends string>(names: readonly Name[]): Partial<Record<Name, Field>> {
    const fields: Partial<Record<Name, Field>> = {};
    for (const field of this.entries(listed(names.map((name) => `"${name}:"`)))) {
      const name =
        names.find((known) => known === field.name.toLowerCase()) ??
        field.fail(
          `"${field.name}" is not ${listed(names, 'or')}. Check its spelling and indentation.`,
        );
      if (fields[name]) field.fail(`${name} is given twice. Remove one.`);
      fields[name] = field;
    }
    return fields;
  }
}
