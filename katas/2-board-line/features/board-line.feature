Feature: A line of the board
  A line is one row of a board, drawn with its walls. Its cells count from 0, at the left.

  Rule: A new line has a width, and is empty

    Scenario: An empty line knows its width
      Given an empty line 4 wide
      Then the line is 4 wide

    Scenario: An empty line is drawn between walls
      Given an empty line 5 wide
      Then the line is "#-----#"

  @one-check
  Rule: Setting a cell of a line fills that cell alone

    Background:
      Given an empty line 4 wide

    Scenario: The cell that is set is filled
      When I set cell 1 of the line
      Then cell 1 of the line is filled

    Scenario: The cell beside it stays empty
      When I set cell 1 of the line
      Then cell 2 of the line is empty

  Rule: A line's text shows its cells

    Scenario: The cells of a line are drawn from left to right
      Given an empty line 4 wide
      When I set cell 0 of the line
      And I set cell 2 of the line
      Then the line is "#x-x-#"

    Scenario: Walls do not count in the width of a line
      Given the line "#-----#"
      Then the line is 5 wide

    Scenario: A line has the cells of its text
      Given the line "#x-x-#"
      Then cell 0 of the line is filled
      And cell 3 of the line is empty
      And the line is "#x-x-#"

    Scenario: Clearing a cell of a line empties that cell alone
      Given the line "#xxx-#"
      When I clear cell 1 of the line
      Then the line is "#x-x-#"

    Scenario: Setting a filled cell or clearing an empty one leaves the line as it is
      Given the line "#x---#"
      When I set cell 0 of the line
      And I clear cell 1 of the line
      Then the line is "#x---#"

  Rule: A line is complete when it has no gap

    Scenario: An empty line is not complete
      Given an empty line 4 wide
      Then the line is not complete

    Scenario: A line with every cell filled is complete
      Given the line "#xxxx#"
      Then the line is complete

    Scenario: One filled cell does not complete a line
      Given the line "#x---#"
      Then the line is not complete

    @one-check
    Scenario Outline: One gap is enough, wherever it is
      Given the line "<line>"
      Then the line is not complete

      Examples:
        | line   |
        | #xxx-# |
        | #-xxx# |
        | #xx-x# |

  @one-check
  Rule: A line is complete once its last gap is filled, and no sooner

    Background:
      Given the line "#xxx-#"

    Scenario: Setting a filled cell does not complete it
      When I set cell 0 of the line
      Then the line is not complete

    Scenario: Filling the gap completes it
      When I set cell 0 of the line
      And I ask whether the line is complete
      And I set cell 3 of the line
      Then the line is complete

    Scenario: Clearing a cell makes a gap again
      When I set cell 0 of the line
      And I set cell 3 of the line
      And I ask whether the line is complete
      And I clear cell 1 of the line
      Then the line is not complete

  Rule: Lines are equal when their width and their cells are

    Scenario: Two lines from the same text are equal
      Given the line "#-x--#"
      And another line "#-x--#"
      Then the two lines are equal

    Scenario: Lines with different cells are not equal
      Given the line "#-x--#"
      And another line "#---x#"
      Then the two lines are not equal

    Scenario: Lines of different widths are not equal
      Given an empty line 4 wide
      And another empty line 5 wide
      Then the two lines are not equal

  Rule: A line shares its cells with nothing

    Scenario: Each line has cells of its own
      Given an empty line 4 wide
      And another empty line 4 wide
      When I set cell 0 of the line
      Then the other line is "#----#"

  @one-check
  Rule: A line can be as wide as the widest board

    Background:
      Given the line "#xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx-#"

    Scenario: A gap in the last of 32 cells counts
      Then the line is 32 wide
      And the line is not complete

    Scenario: The last of 32 cells can be filled
      When I ask whether the line is complete
      And I set cell 31 of the line
      Then cell 31 of the line is filled
      And the line is complete
