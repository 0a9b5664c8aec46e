Feature: Clearing lines
  After a piece lands, the complete lines among the rows that it covers are removed.
  Those rows are the window: "rows 2 to 3" is clearLines(2, 2).

  Scenario: Without a complete line nothing happens
    Given the board
      """
      #----#
      #----#
      #----#
      #xx--#
      ######
      """
    When I clear lines in row 3
    Then no lines are cleared
    And the board is
      """
      #----#
      #----#
      #----#
      #xx--#
      ######
      """

  Scenario: A complete line is removed and counted
    Given the board
      """
      #----#
      #----#
      #----#
      #xxxx#
      ######
      """
    When I clear lines in row 3
    Then 1 line is cleared
    And the board is
      """
      #----#
      #----#
      #----#
      #----#
      ######
      """

  Scenario: A line with one gap stays, wherever the gap is
    Given the board
      """
      #----#
      #-xxx#
      #xx-x#
      #xxx-#
      ######
      """
    When I clear lines in rows 1 to 3
    Then no lines are cleared
    And the board is
      """
      #----#
      #-xxx#
      #xx-x#
      #xxx-#
      ######
      """

  Scenario: A row above a cleared line falls into its place
    Given the board
      """
      #----#
      #----#
      #-x--#
      #xxxx#
      ######
      """
    When I clear lines in rows 2 to 3
    Then 1 line is cleared
    And the board is
      """
      #----#
      #----#
      #----#
      #-x--#
      ######
      """

  Scenario: Every row above falls, in order
    Given the board
      """
      #----#
      #x---#
      #-x--#
      #xxxx#
      ######
      """
    When I clear lines in row 3
    Then 1 line is cleared
    And the board is
      """
      #----#
      #----#
      #x---#
      #-x--#
      ######
      """

  Scenario: The top row falls too, and an empty row comes in
    Given the board
      """
      #x---#
      #----#
      #----#
      #xxxx#
      ######
      """
    When I clear lines in row 3
    Then 1 line is cleared
    And the board is
      """
      #----#
      #x---#
      #----#
      #----#
      ######
      """

  Scenario: Rows below a cleared line stay, and nothing drops into their gaps
    Given the board
      """
      #----#
      #--x-#
      #xxxx#
      #xx-x#
      ######
      """
    When I clear lines in rows 2 to 3
    Then 1 line is cleared
    And the board is
      """
      #----#
      #----#
      #--x-#
      #xx-x#
      ######
      """

  Scenario: The top row can be cleared
    Given the board
      """
      #xxxx#
      #x---#
      #x---#
      #x---#
      ######
      """
    When I clear lines in rows 0 to 3
    Then 1 line is cleared
    And the board is
      """
      #----#
      #x---#
      #x---#
      #x---#
      ######
      """

  Scenario: Two adjacent lines
    Given the board
      """
      #----#
      #-x--#
      #xxxx#
      #xxxx#
      ######
      """
    When I clear lines in rows 2 to 3
    Then 2 lines are cleared
    And the board is
      """
      #----#
      #----#
      #----#
      #-x--#
      ######
      """

  Scenario: Each row falls as far as there are cleared lines below it
    Given the board
      """
      #x---#
      #xxxx#
      #-x--#
      #xxxx#
      ######
      """
    When I clear lines in rows 1 to 3
    Then 2 lines are cleared
    And the board is
      """
      #----#
      #----#
      #x---#
      #-x--#
      ######
      """

  Scenario: Three lines are cleared on a wider board
    Given the board
      """
      #----------#
      #----x-----#
      #xxxxxxxxxx#
      #xxxxxxxxxx#
      #-x--x----x#
      #xxxxxxxxxx#
      ############
      """
    When I clear lines in rows 2 to 5
    Then 3 lines are cleared
    And the board is
      """
      #----------#
      #----------#
      #----------#
      #----------#
      #----x-----#
      #-x--x----x#
      ############
      """

  Scenario: A complete line below the window stays
    Given the board
      """
      #----#
      #----#
      #xxxx#
      #xxxx#
      ######
      """
    When I clear lines in rows 1 to 2
    Then 1 line is cleared
    And the board is
      """
      #----#
      #----#
      #----#
      #xxxx#
      ######
      """

  Scenario: A complete line above the window falls like any row
    Given the board
      """
      #----#
      #----#
      #xxxx#
      #xxxx#
      ######
      """
    When I clear lines in row 3
    Then 1 line is cleared
    And the board is
      """
      #----#
      #----#
      #----#
      #xxxx#
      ######
      """

  Scenario: The window can be as high as the board
    Given the board
      """
      #xxxx#
      #xxxx#
      #xxxx#
      #xxxx#
      #xxxx#
      ######
      """
    When I clear lines in rows 0 to 4
    Then 5 lines are cleared
    And the board is
      """
      #----#
      #----#
      #----#
      #----#
      #----#
      ######
      """

  Scenario: Each new row has cells of its own
    Given the board
      """
      #----#
      #----#
      #xxxx#
      #xxxx#
      ######
      """
    When I clear lines in rows 2 to 3
    And I set the cell 0,0
    Then the board is
      """
      #x---#
      #----#
      #----#
      #----#
      ######
      """

  Scenario: Each call counts its own lines
    Given the board
      """
      #----#
      #----#
      #xxxx#
      #xxxx#
      ######
      """
    When I clear lines in row 2
    Then 1 line is cleared
    When I clear lines in row 3
    Then 1 line is cleared

  @stretch
  Scenario: An empty window is refused
    Given the board
      """
      #----#
      #----#
      #----#
      #xxxx#
      ######
      """
    When I clear lines in 1 row from row 2
    Then no lines are cleared
    When I clear lines in 0 rows from row 3
    Then that is refused
    When I clear lines in -1 rows from row 3
    Then that is refused
    And the board is
      """
      #----#
      #----#
      #----#
      #xxxx#
      ######
      """

  @stretch
  Scenario: A window that reaches off the board is refused, and nothing is cleared
    Given the board
      """
      #xxxx#
      #x---#
      #x---#
      #xxxx#
      ######
      """
    When I clear lines in rows 1 to 2
    Then no lines are cleared
    When I clear lines in rows 3 to 4
    Then that is refused
    When I clear lines in rows -1 to 0
    Then that is refused
    And the board is
      """
      #xxxx#
      #x---#
      #x---#
      #xxxx#
      ######
      """
