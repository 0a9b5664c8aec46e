Feature: The board
  In a picture, # is wall and floor, - is an empty cell and x is a filled one.
  A cell is named x,y, counted from 0,0 at the top left.

  Rule: A new board has a size, and is empty

    Scenario: An empty board knows its width
      Given an empty board 4 wide and 4 high
      Then the board is 4 wide

    Scenario: A board has the size that was asked for
      Given an empty board 5 wide and 6 high
      Then the board is 5 wide and 6 high

    Scenario: A board is 10 by 20 unless told otherwise
      Given an empty board of the default size
      Then the board is 10 wide and 20 high

    Scenario: An empty board is drawn with walls and a floor
      Given an empty board 5 wide and 4 high
      Then the board is
        """
        #-----#
        #-----#
        #-----#
        #-----#
        #######
        """

    Scenario: The cells of a new board are empty
      Given an empty board 4 wide and 4 high
      Then the cell 0,0 is empty

  Rule: A cell can be filled

    Scenario: A cell that is set is filled
      Given an empty board 4 wide and 4 high
      When I set the cell 0,0
      Then the cell 0,0 is filled

  @one-check
  Rule: Setting a cell leaves the others empty

    Background:
      Given an empty board 4 wide and 4 high

    Scenario: The cell beside it stays empty
      When I set the cell 2,1
      Then the cell 2,1 is filled
      And the cell 1,1 is empty

    Scenario: The cell above it stays empty
      When I set the cell 2,1
      Then the cell 2,1 is filled
      And the cell 2,0 is empty

  Rule: A board's picture shows its cells

    Scenario: Filled cells are drawn with x to the right and y downward
      Given an empty board 4 wide and 5 high
      When I set the cell 1,0
      And I set the cell 3,4
      Then the board is
        """
        #-x--#
        #----#
        #----#
        #----#
        #---x#
        ######
        """

    Scenario: Clearing a cell empties that cell alone
      Given an empty board 4 wide and 4 high
      When I set the cell 1,3
      And I set the cell 2,3
      And I clear the cell 1,3
      Then the board is
        """
        #----#
        #----#
        #----#
        #--x-#
        ######
        """

    Scenario: Walls and floor do not count in the size of a picture
      Given the board
        """
        #-----#
        #-----#
        #-----#
        #-----#
        #######
        """
      Then the board is 5 wide and 4 high

    Scenario: A board has the cells of its picture
      Given the board
        """
        #----#
        #----#
        #x---#
        #xx-x#
        ######
        """
      Then the cell 0,2 is filled
      And the cell 2,3 is empty
      And the board is
        """
        #----#
        #----#
        #x---#
        #xx-x#
        ######
        """

    Scenario: Setting a filled cell or clearing an empty one changes nothing
      Given the board
        """
        #----#
        #----#
        #----#
        #x---#
        ######
        """
      When I set the cell 0,3
      And I clear the cell 1,3
      Then the board is
        """
        #----#
        #----#
        #----#
        #x---#
        ######
        """

  Rule: Boards are equal when their size and their cells are

    Scenario: Two boards from the same picture are equal
      Given the board
        """
        #----#
        #----#
        #----#
        #-x--#
        ######
        """
      And another board
        """
        #----#
        #----#
        #----#
        #-x--#
        ######
        """
      Then the two boards are equal

    Scenario: Boards that differ in one cell are not equal
      Given the board
        """
        #----#
        #----#
        #----#
        #-x--#
        ######
        """
      And another board
        """
        #----#
        #----#
        #----#
        #-x-x#
        ######
        """
      Then the two boards are not equal

    @one-check
    Scenario Outline: Boards of different sizes are not equal
      Given an empty board 4 wide and 4 high
      And another empty board <width> wide and <height> high
      Then the two boards are not equal

      Examples:
        | width | height |
        | 5     | 4      |
        | 4     | 5      |

  Rule: A board shares its cells with nothing

    Scenario: Each board has cells of its own
      Given an empty board 4 wide and 4 high
      And another empty board 4 wide and 4 high
      When I set the cell 0,3
      Then the other board is
        """
        #----#
        #----#
        #----#
        #----#
        ######
        """

    Scenario: A board never changes the array that it was made from
      Given a board made from an array of rows
        """
        #----#
        #----#
        #----#
        #----#
        ######
        """
      When I set the cell 0,3
      Then the board's array is as I left it
      And the board is
        """
        #----#
        #----#
        #----#
        #x---#
        ######
        """

  @one-check
  Rule: A board is at least 4 wide and 4 high

    Scenario: A board of 4 by 4 is accepted
      When I make an empty board 4 wide and 4 high
      Then the board is 4 wide and 4 high

    Scenario: A board 3 wide is refused
      When I make an empty board 3 wide and 4 high
      Then that is refused

    Scenario: A board 3 high is refused
      When I make an empty board 4 wide and 3 high
      Then that is refused

  @one-check
  Rule: A picture of too small a board is refused

    Scenario: A picture of 4 by 4 cells is accepted
      When I make a board from
        """
        #----#
        #----#
        #----#
        #----#
        ######
        """
      Then the board is 4 wide and 4 high

    Scenario: A picture 3 cells wide is refused
      When I make a board from
        """
        #---#
        #---#
        #---#
        #---#
        #####
        """
      Then that is refused

    Scenario: A picture 3 cells high is refused
      When I make a board from
        """
        #----#
        #----#
        #----#
        ######
        """
      Then that is refused

  @one-check
  Rule: A picture ends in a floor from wall to wall

    Scenario: A picture with a whole floor is accepted
      When I make a board from
        """
        #----#
        #----#
        #----#
        #----#
        ######
        """
      Then the board is 4 wide and 4 high

    Scenario: A picture with no floor is refused
      When I make a board from
        """
        #----#
        #----#
        #----#
        #----#
        #----#
        """
      Then that is refused

    Scenario: A floor that is too long is refused
      When I make a board from
        """
        #----#
        #----#
        #----#
        #----#
        #######
        """
      Then that is refused

  @one-check @stretch
  Rule: A board is at most 32 wide

    Scenario: A board 32 wide is accepted
      When I make an empty board 32 wide and 4 high
      Then the board is 32 wide

    Scenario: An empty board 33 wide is refused
      When I make an empty board 33 wide and 4 high
      Then that is refused

    Scenario: A picture 33 cells wide is refused
      When I make a board from
        """
        #---------------------------------#
        #---------------------------------#
        #---------------------------------#
        #---------------------------------#
        ###################################
        """
      Then that is refused

  @one-check @stretch
  Rule: A ragged row is refused

    Scenario: Rows of one length are accepted
      When I make a board from
        """
        #----#
        #----#
        #----#
        #----#
        ######
        """
      Then the board is 4 wide

    Scenario: A short row is refused
      When I make a board from
        """
        #----#
        #---#
        #----#
        #----#
        ######
        """
      Then that is refused

    Scenario: A long row is refused
      When I make a board from
        """
        #----#
        #----#
        #----#
        #-----#
        ######
        """
      Then that is refused

  @one-check @stretch
  Rule: A row with a missing wall is refused

    Scenario: Rows with both walls are accepted
      When I make a board from
        """
        #----#
        #----#
        #----#
        #----#
        ######
        """
      Then the board is 4 wide

    Scenario: A row with no left wall is refused
      When I make a board from
        """
        -----#
        #----#
        #----#
        #----#
        ######
        """
      Then that is refused

    Scenario: A row with no right wall is refused
      When I make a board from
        """
        #----#
        #----#
        #----#
        #----x
        ######
        """
      Then that is refused

  @one-check @stretch
  Rule: A cell is drawn as - or x and nothing else

    Scenario: A picture of - and x is accepted
      When I make a board from
        """
        #----#
        #----#
        #----#
        #-x--#
        ######
        """
      Then the cell 1,3 is filled

    Scenario: Another letter is refused
      When I make a board from
        """
        #----#
        #----#
        #----#
        #-o--#
        ######
        """
      Then that is refused

    Scenario: A wall in place of a cell is refused
      When I make a board from
        """
        #----#
        #----#
        #----#
        #-#--#
        ######
        """
      Then that is refused

  @one-check @stretch
  Rule: A dot off the board is refused

    Background:
      Given an empty board 4 wide and 5 high

    Scenario: The last cell is on the board
      Then the cell 3,4 is empty

    Scenario Outline: Setting the cell <cell> is refused
      When I set the cell <cell>
      Then that is refused

      Examples:
        | cell |
        | 4,0  |
        | -1,0 |
        | 0,5  |
        | 0,-1 |

    Scenario Outline: Clearing the cell <cell> is refused
      When I clear the cell <cell>
      Then that is refused

      Examples:
        | cell |
        | 4,0  |
        | 0,-1 |

    Scenario Outline: Asking about the cell <cell> is refused
      When I ask the board about the cell <cell>
      Then that is refused

      Examples:
        | cell |
        | -1,0 |
        | 4,0  |
        | 0,5  |
