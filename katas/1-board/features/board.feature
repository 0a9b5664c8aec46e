Feature: The board
  In a picture, # is wall and floor, - is an empty cell and x is a filled one.
  A cell is named x,y, counted from 0,0 at the top left.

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

  Scenario: A cell that is set is filled
    Given an empty board 4 wide and 4 high
    When I set the cell 0,0
    Then the cell 0,0 is filled

  Scenario: Setting a cell leaves the others empty
    Given an empty board 4 wide and 4 high
    When I set the cell 2,1
    Then the cell 2,1 is filled
    And the cell 1,1 is empty
    And the cell 2,0 is empty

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

  Scenario: Boards of different sizes are not equal
    Given an empty board 4 wide and 4 high
    And another empty board 5 wide and 4 high
    Then the two boards are not equal
    Given another empty board 4 wide and 5 high
    Then the two boards are not equal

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

  Scenario: A board is at least 4 wide and 4 high
    When I make an empty board 4 wide and 4 high
    Then the board is 4 wide and 4 high
    When I make an empty board 3 wide and 4 high
    Then that is refused
    When I make an empty board 4 wide and 3 high
    Then that is refused

  Scenario: A picture of too small a board is refused
    When I make a board from
      """
      #----#
      #----#
      #----#
      #----#
      ######
      """
    Then the board is 4 wide and 4 high
    When I make a board from
      """
      #---#
      #---#
      #---#
      #---#
      #####
      """
    Then that is refused
    When I make a board from
      """
      #----#
      #----#
      #----#
      ######
      """
    Then that is refused

  Scenario: A picture ends in a floor from wall to wall
    When I make a board from
      """
      #----#
      #----#
      #----#
      #----#
      ######
      """
    Then the board is 4 wide and 4 high
    When I make a board from
      """
      #----#
      #----#
      #----#
      #----#
      #----#
      """
    Then that is refused
    When I make a board from
      """
      #----#
      #----#
      #----#
      #----#
      #######
      """
    Then that is refused

  @stretch
  Scenario: A board is at most 32 wide
    When I make an empty board 32 wide and 4 high
    Then the board is 32 wide
    When I make an empty board 33 wide and 4 high
    Then that is refused
    When I make a board from
      """
      #---------------------------------#
      #---------------------------------#
      #---------------------------------#
      #---------------------------------#
      ###################################
      """
    Then that is refused

  @stretch
  Scenario: A ragged row is refused
    When I make a board from
      """
      #----#
      #----#
      #----#
      #----#
      ######
      """
    Then the board is 4 wide
    When I make a board from
      """
      #----#
      #---#
      #----#
      #----#
      ######
      """
    Then that is refused
    When I make a board from
      """
      #----#
      #----#
      #----#
      #-----#
      ######
      """
    Then that is refused

  @stretch
  Scenario: A row with a missing wall is refused
    When I make a board from
      """
      #----#
      #----#
      #----#
      #----#
      ######
      """
    Then the board is 4 wide
    When I make a board from
      """
      -----#
      #----#
      #----#
      #----#
      ######
      """
    Then that is refused
    When I make a board from
      """
      #----#
      #----#
      #----#
      #----x
      ######
      """
    Then that is refused

  @stretch
  Scenario: A cell is drawn as - or x and nothing else
    When I make a board from
      """
      #----#
      #----#
      #----#
      #-x--#
      ######
      """
    Then the cell 1,3 is filled
    When I make a board from
      """
      #----#
      #----#
      #----#
      #-o--#
      ######
      """
    Then that is refused
    When I make a board from
      """
      #----#
      #----#
      #----#
      #-#--#
      ######
      """
    Then that is refused

  @stretch
  Scenario: A dot off the board is refused
    Given an empty board 4 wide and 5 high
    Then the cell 3,4 is empty
    When I set the cell 4,0
    Then that is refused
    When I set the cell -1,0
    Then that is refused
    When I set the cell 0,5
    Then that is refused
    When I set the cell 0,-1
    Then that is refused
    When I clear the cell 4,0
    Then that is refused
    When I clear the cell 0,-1
    Then that is refused
    When I ask the board about the cell -1,0
    Then that is refused
    When I ask the board about the cell 4,0
    Then that is refused
    When I ask the board about the cell 0,5
    Then that is refused
