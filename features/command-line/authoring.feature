@command-line
Feature: A course of one's own

  Scenario: A kata of five files, whose checks are Jest tests, serves a learner and a class
    When I run `kata new mirror --course mine`
    And I run `kata init --course mine`
    And I run `kata`
    Then it prints "mirror is not written yet"
    Given the file "workspace/src/mirror.ts" holds
      """
      export const mirror = (rows: string[]) => rows;
      """
    When I run `kata check --format junit`
    Then it prints "expect(mirror([row])).toEqual([turned]);"
    When I run `kata compare workspace reference:reversed --course mine`
    Then it prints "The row ab is turned into ba"
    Given the file "class/first/mirror.ts" is a copy of our "templates/small-kata/solutions/reversed/sample.ts"
    When I run `kata grade class --out marks --course mine --format json`
    Then its JSON has submissions.0.mark = 100

  Scenario: Every command works on a kata that has nothing to do with Tetris
    When I run `kata new mirror --course mine --full`
    And I run `kata verify --course mine`
    Then it exits with 0
    When I run `kata init --course mine`
    And I run `kata`
    Then it prints "One character is its own mirror image"
    When I run `kata hint`
    Then it prints "What is the least that you could return?"
    When I run `kata hunt --format json`
    Then its JSON has steps.0.missed = ["mirror-upside-down"]
    Given the file "workspace/src/mirror.ts" is a copy of our "templates/kata/solutions/looped/sample.ts"
    When I run `cucumber-js` in the workspace
    Then it exits with 0
    When I run `kata next`
    Then it prints "the end of the course"
    When I run `kata history`
    Then it exits with 0
    When I run `kata compare workspace reference:reversed --course mine`
    Then it exits with 0
    When I run `kata dojo export --team one`
    And I run `kata dojo retro one.dojo --course mine`
    Then it exits with 0
    Given the file "class/first/mirror.ts" is a copy of our "templates/kata/solutions/reversed/sample.ts"
    When I run `kata grade class --out marks --course mine`
    And I run `kata grade --out marks --format json`
    Then its JSON has submissions.0.mark = 100
