Feature: A line of the board
  A line is one row of a board, drawn with its walls. Its cells count from 0, at the left.

  Scenario: An empty line knows its width
    Given an empty line 4 wide
    Then the line is 4 wide

  Scenario: An empty line is drawn between walls
    Given an empty line 5 wide
    Then the line is "#-----#"

  Scenario: Setting a cell of a line fills that cell alone
    Given an empty line 4 wide
    When I set cell 1 of the line
    Then cell 1 of the line is filled
    And cell 2 of the line is empty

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

  Scenario: An empty line is not complete
    Given an empty line 4 wide
    Then the line is not complete

  Scenario: A line with every cell filled is complete
    Given the line "#xxxx#"
    Then the line is complete

  Scenario: One filled cell does not complete a line
    Given the line "#x---#"
    Then the line is not complete

  Scenario: One gap is enough, wherever it is
    Given the line "#xxx-#"
    Then the line is not complete
    Given the line "#-xxx#"
    Then the line is not complete
    Given the line "#xx-x#"
    Then the line is not complete

  Scenario: A line is complete once its last gap is filled, and no sooner
    Given the line "#xxx-#"
    When I set cell 0 of the line
    Then the line is not complete
    When I set cell 3 of the line
    Then the line is complete
    When I clear cell 1 of the line
    Then the line is not complete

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

  Scenario: Each line has cells of its own
    Given an empty line 4 wide
    And another empty line 4 wide
    When I set cell 0 of the line
    Then the other line is "#----#"

  Scenario: A line can be as wide as the widest board
    Given the line "#xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx-#"
    Then the line is 32 wide
    And the line is not complete
    When I set cell 31 of the line
    Then cell 31 of the line is filled
    And the line is complete
