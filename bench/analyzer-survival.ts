// How long the analyzer's bots last in the game of `kata play analyzer`, with seeds 1 to 10.
// Run: npm run build && npx ts-node bench/analyzer-survival.ts [REFERENCE]
import { Course } from '../runner/course/course';
import { reference } from '../runner/course/references';
import { Grader } from '../runner/grading/grader';
import { Arena, Match } from '../runner/play/match';

const GAMES = 10;
/** A busy machine must not end a game. */
const TIMEOUT_MS = 60_000;

async function main(names: readonly string[]): Promise<void> {
  const course = new Course();
  const step = course.step('analyzer');
  const node = { path: process.execPath, version: process.versions.node };
  const grader = new Grader(course, { node, timeoutMs: TIMEOUT_MS });
  const arena = new Arena(step, grader.content);
  const attempt = grader.attempt(reference(step, ...names));
  try {
    for (let seed = 1; seed <= GAMES; seed++) {
      const match = new Match(arena, attempt, seed, 'play');
      const fault = await match.playOut();
      const { facts } = match.ask((referee) => referee.scene());
      console.log(`Seed ${seed}`, ...facts.flat(), fault?.heading ?? '');
    }
  } finally {
    await attempt.close();
    await grader.close();
  }
}

void main(process.argv.slice(2));
