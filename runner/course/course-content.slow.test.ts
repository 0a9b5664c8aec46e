import { Course } from './course';
import { CourseContent } from './course-content';

test('no scenario of the built-in course starts again after a Then', () => {
  const content = new CourseContent(new Course());
  const isInOrder = ({ gherkinSteps }) =>
    /^(Given)*(When)*(Then)+$/.test(gherkinSteps.map(({ keyword }) => keyword).join(''));
  const scenarios = content.course.steps.flatMap((step) => content.scenariosOf(step));
  expect(scenarios.filter((scenario) => !isInOrder(scenario)).map(({ name }) => name)).toEqual([]);
});
