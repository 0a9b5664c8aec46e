@command-line
Feature: A learner's way through the course

  Scenario: The first command leads to the first failing scenario
    When I run `kata`
    Then it exits with 0
    And it prints "A lone safe cell shows 0"
    And it prints "workspace/src/minesweeper.ts:"

  Scenario: A workspace is never overwritten
    Given the file "workspace/src/minesweeper.ts" holds
      """
      // mine
      """
    When I run `kata init`
    And I run `kata init`
    Then it exits with 0
    And the file "workspace/src/minesweeper.ts" contains "// mine"

  Scenario: The next step opens once this one passes
    When I run `kata init`
    And I run `kata next`
    Then it exits with 1
    And the folder "workspace/src" holds only "minesweeper.ts"
    Given the file "workspace/src/minesweeper.ts" is a copy of our "katas/0-minesweeper/solutions/small-functions/minesweeper.ts"
    When I run `kata next`
    Then it exits with 0
    And the folder "workspace/src" holds only "board.ts minesweeper.ts"
    When I run `kata list --format json`
    Then its JSON has steps.0.state = "passed"
    And its JSON has steps.1.current = true

  Scenario: A jump fills in the earlier files, and shows what to add to them
    When I run `kata init`
    And I run `kata start clearLines`
    Then it prints "clearLines(minY: number, height: number): number"
    When I run `kata check board-line clear-lines --format json`
    Then its JSON has steps.0.status = "passed"
    And its JSON has steps.1.score = 0

  Scenario: The stock tools run on the learner's code
    When I run `kata init`
    And I run `jest` in the workspace
    Then it exits with 1
    When I run `cucumber-js` in the workspace
    Then it exits with 1
    And it prints "solveField is not written yet"
    Given the file "workspace/src/minesweeper.ts" is a copy of our "katas/0-minesweeper/solutions/small-functions/minesweeper.ts"
    When I run `jest` in the workspace
    Then it exits with 0
    When I run `cucumber-js` in the workspace
    Then it exits with 0
    When I run `kata start game`
    And I run `tsc` in the workspace
    Then it exits with 0
