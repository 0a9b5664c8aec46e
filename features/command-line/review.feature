@command-line
Feature: Reviewing code for what is worth refactoring

  Scenario: A finding names its place and a refactoring, and fails nothing
    Given the file "mine/game.ts" holds
      """
      export class Game {
        get level(): number {
          return 1 + Math.floor(this.lines / 10);
        }
      }
      """
    When I run `kata review game --dir mine`
    Then it exits with 0
    And it prints "magic-number  mine/game.ts:3"
    And it prints "The 10 in `this.lines / 10` in level has no name."
    And the folder "mine" holds only "game.ts"

  Scenario: JSON gives each finding's kind, file, line and message
    Given the file "mine/src/board.ts" holds
      """
      import { Piece } from './piece';
      """
    When I run `kata review --dir mine --format json`
    Then it exits with 0
    And its JSON has format = 1
    And its JSON has findings = [{"kind":"unused","file":"src/board.ts","line":1,"message":"Piece is imported, but never used. Remove the import."}]

  Scenario: A new workspace has no finding
    When I run `kata init`
    And I run `kata review`
    Then it prints exactly
      """
      The review found nothing to refactor.
      """

  Scenario: A reference has no finding
    When I run `kata review --reference-name footprint --format json`
    Then it exits with 0
    And its JSON has findings = []

  Scenario: A folder without the step's files is not taken for clean code
    Given the file "mine/notes.txt" holds
      """
      Nothing yet
      """
    When I run `kata review board --dir mine`
    Then it exits with 2
    And it prints "There is no board.ts to review"

  Scenario: A file with a syntax error is skipped, with a note
    Given the file "mine/board.ts" holds
      """
      export class Board {
      """
    When I run `kata review board --dir mine`
    Then it exits with 0
    And it prints "board.ts was skipped. Fix its syntax error"
