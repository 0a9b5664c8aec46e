import { reference, starterOf } from '../course/references';
import { course } from '../testing/solutions';
import { promptsFor } from './prompts';

const PART_ONE = course.steps.slice(0, course.steps.indexOf(course.step('game')) + 1);

test.each(PART_ONE)('the stubs of $id draw no prompt, but for a first move', (step) => {
  const files = [...step.needs.flatMap((need) => [...reference(need)]), ...starterOf(step).files];
  const solution = new Map(files.map(([file, text]) => [`src/${file}`, text]));

  expect(promptsFor(solution, step, course)).toHaveLength(step.refactoring ? 1 : 0);
});
