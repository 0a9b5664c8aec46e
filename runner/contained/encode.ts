import { inspect, types } from 'node:util';
import { SHOWN, type Thrown } from './protocol';

const DEEPEST = 4;
const LONGEST_LIST = 20_000;

export function shown(value: unknown): string {
  return inspect(value, {
    depth: 1,
    maxArrayLength: 8,
    maxStringLength: 200,
    breakLength: Infinity,
  });
}

/** A copy that survives JSON. With `fields`, an object gives just those, from fields or getters. */
export function encode(value: unknown, fields?: readonly string[], depth = 0): unknown {
  if (value === null || ['string', 'boolean'].includes(typeof value) || Number.isFinite(value)) {
    return value;
  }
  if (typeof value !== 'object' || depth > DEEPEST) return { [SHOWN]: shown(value) };
  if (Array.isArray(value) && value.length <= LONGEST_LIST) {
    return Array.from(value, (item) => encode(item, fields, depth + 1));
  }
  if (Symbol.iterator in value || types.isPromise(value)) return { [SHOWN]: shown(value) };
  const record = value as Record<string, unknown>;
  return Object.fromEntries(
    (fields ?? Object.keys(record)).map((key) => [key, encode(record[key], undefined, depth + 1)]),
  );
}

export function encodeThrown(thrown: unknown): Thrown {
  if (!(thrown instanceof Error)) return { text: `${shown(thrown)}, which is no Error`, stack: '' };
  return {
    text: `${thrown.name}: ${thrown.message}`.slice(0, 1000),
    stack: String(thrown.stack).slice(-8000),
    code: String((thrown as NodeJS.ErrnoException).code),
  };
}
