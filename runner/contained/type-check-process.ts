// Checks types beside the grading, so that neither waits for the other. It runs no solution.
import { typeProblemsOf } from '../compiler/type-problems';
import { saveCodeCache } from '../compiler/typescript';
import { reply, requests } from './channel';

let isFirst = true;
for (const files of requests<[string, string][]>()) {
  const problems = typeProblemsOf(new Map(files));
  if (isFirst) saveCodeCache();
  isFirst = false;
  reply({ problems });
}
