Feature: Clearing lines
  After a piece lands, the complete lines among the rows that it covers are removed.
  Those rows are the window: "rows 2 to 3" is clearLines(2, 2).

  Rule: Only a complete line is cleared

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

  @one-check
  Rule: A complete line is removed and counted

    Background:
      Given the board
        """
        #----#
        #----#
        #----#
        #xxxx#
        ######
        """

    Scenario: The line is counted
      When I clear lines in row 3
      Then 1 line is cleared

    Scenario: The line is removed
      When I clear lines in row 3
      Then the board is
        """
        #----#
        #----#
        #----#
        #----#
        ######
        """

  Rule: A gap keeps a line on the board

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

  @one-check
  Rule: A row above a cleared line falls into its place

    Background:
      Given the board
        """
        #----#
        #----#
        #-x--#
        #xxxx#
        ######
        """

    Scenario: The line is found below the first row of the window
      When I clear lines in rows 2 to 3
      Then 1 line is cleared

    Scenario: The row above it falls by one
      When I clear lines in rows 2 to 3
      Then the board is
        """
        #----#
        #----#
        #----#
        #-x--#
        ######
        """

  Rule: All the rows above a cleared line fall, and no others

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

  Rule: Several lines can be cleared at once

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

  Rule: Only lines in the window are cleared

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

  Rule: The board stays usable after lines are cleared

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

  @one-check
  Rule: Each call counts its own lines

    Background:
      Given the board
        """
        #----#
        #----#
        #xxxx#
        #xxxx#
        ######
        """

    Scenario: The first call counts its line
      When I clear lines in row 2
      Then 1 line is cleared

    Scenario: The second call counts from 0 again
      When I clear lines in row 2
      And I clear lines in row 3
      Then 1 line is cleared

  @one-check @stretch
  Rule: An empty window is refused

    Background:
      Given the board
        """
        #----#
        #----#
        #----#
        #xxxx#
        ######
        """

    Scenario: A window of one row is accepted
      When I clear lines in 1 row from row 2
      Then no lines are cleared

    Scenario Outline: A window of <height> rows is refused
      When I clear lines in <height> rows from row 3
      Then that is refused
      And the board is
        """
        #----#
        #----#
        #----#
        #xxxx#
        ######
        """

      Examples:
        | height |
        | 0      |
        | -1     |

  @one-check @stretch
  Rule: A window that reaches off the board is refused, and nothing is cleared

    Background:
      Given the board
        """
        #xxxx#
        #x---#
        #x---#
        #xxxx#
        ######
        """

    Scenario: A window on the board is accepted
      When I clear lines in rows 1 to 2
      Then no lines are cleared

    Scenario Outline: A window that reaches <where> is refused
      When I clear lines in rows <first> to <last>
      Then that is refused
      And the board is
        """
        #xxxx#
        #x---#
        #x---#
        #xxxx#
        ######
        """

      Examples:
        | where          | first | last |
        | into the floor | 3     | 4    |
        | above the top  | -1    | 0    |
