Feature: A piece on the board
  A position is a piece at a place on a board. The place is that of the top left corner
  of the smallest box around the piece.

  Scenario: A piece starts near the middle of the top row
    Then the default start on a board 10 wide is 4,0

  Scenario: The start follows the width, rounded down
    Then the default start on a board 6 wide is 2,0
    And the default start on a board 5 wide is 1,0

  Scenario: On the narrowest board a piece starts at the wall
    Then the default start on a board 4 wide is 0,0

  Scenario: A new position is at the default start
    Given an empty board 5 wide and 4 high
    And a position with an S piece
    Then the position is at 1,0

  Scenario: Other settings give another start
    Given an empty board 7 wide and 4 high
    And settings that start a piece 3 from the right wall in row 1
    And a position with an S piece
    Then the position is at 4,1

  Scenario: Setting a piece fills the cells under it
    Given an empty board 5 wide and 4 high
    And a position with an S piece
    When I set the piece
    Then the board is
      """
      #--xx-#
      #-xx--#
      #-----#
      #-----#
      #######
      """

  Scenario: A piece is set where it was moved to
    Given an empty board 5 wide and 4 high
    And a position with an S piece
    When I move the position to 2,1
    And I set the piece
    Then the board is
      """
      #-----#
      #---xx#
      #--xx-#
      #-----#
      #######
      """

  Scenario: A piece that is rotated from outside is set as it is now
    Given an empty board 5 wide and 4 high
    And a position with an S piece
    When I rotate the piece
    And I set the piece
    Then the board is
      """
      #-x---#
      #-xx--#
      #--x--#
      #-----#
      #######
      """

  Scenario: An S that is rotated twice is set as at first
    Given an empty board 5 wide and 4 high
    And a position with an S piece
    When I rotate the piece 2 times
    And I set the piece
    Then the board is
      """
      #--xx-#
      #-xx--#
      #-----#
      #-----#
      #######
      """

  Scenario: Setting a piece empties no cell
    Given the board
      """
      #-xx--#
      #-----#
      #-----#
      #x----#
      #######
      """
    And a position with an S piece
    When I set the piece
    Then the board is
      """
      #-xxx-#
      #-xx--#
      #-----#
      #x----#
      #######
      """

  Scenario: Clearing a piece that was set leaves an empty board
    Given an empty board 5 wide and 4 high
    And a position with a T piece
    When I set the piece
    Then the board is
      """
      #-xxx-#
      #--x--#
      #-----#
      #-----#
      #######
      """
    When I clear the piece
    Then the position's board equals an empty one 5 wide and 4 high

  Scenario: Clearing empties the cells under the piece, whatever they held
    Given the board
      """
      #xxx-x#
      #xxxxx#
      #-----#
      #-----#
      #######
      """
    And a position with a T piece
    When I clear the piece
    Then the board is
      """
      #x---x#
      #xx-xx#
      #-----#
      #-----#
      #######
      """

  Scenario: Clearing follows the piece as it is now
    Given an empty board 5 wide and 4 high
    And a position with a T piece
    When I set the piece
    And I move the position to 2,0
    And I clear the piece
    Then the board is
      """
      #-x---#
      #--x--#
      #-----#
      #-----#
      #######
      """

  Scenario: A piece is free until it is set
    Given an empty board 5 wide and 4 high
    And a position with a T piece
    Then the position is free
    When I set the piece
    Then the position is not free

  Scenario: One filled cell under the piece is enough to block it
    Given the board
      """
      #-----#
      #--x--#
      #-----#
      #-----#
      #######
      """
    And a position with a T piece
    Then the position is not free

  Scenario: Filled cells in the gaps of the shape do not block it
    Given the board
      """
      #x---x#
      #xx-xx#
      #xxxxx#
      #xxxxx#
      #######
      """
    And a position with a T piece
    Then the position is free

  Scenario: A piece may touch the right wall but not poke through it
    Given an empty board 5 wide and 4 high
    And a position with an I piece
    When I move the position to 1,0
    Then the position is free
    When I move the position to 2,0
    Then the position is not free

  Scenario: A piece may touch the floor but not sink into it
    Given an empty board 5 wide and 4 high
    And a position with an O piece
    When I move the position to 1,2
    Then the position is free
    When I move the position to 1,3
    Then the position is not free

  Scenario: The left wall and the top are limits too
    Given an empty board 5 wide and 4 high
    And a position with an O piece
    When I move the position to 0,0
    Then the position is free
    When I move the position to -1,0
    Then the position is not free
    When I move the position to 0,-1
    Then the position is not free

  @stretch
  Scenario: Setting a piece that is partly off the board is refused
    Given an empty board 5 wide and 4 high
    And a position with an O piece
    When I move the position to 0,2
    And I set the piece
    And I move the position to 4,0
    And I set the piece
    Then that is refused
    And the board is
      """
      #-----#
      #-----#
      #xx---#
      #xx---#
      #######
      """

  @stretch
  Scenario: Clearing a piece that is partly off the board is refused
    Given the board
      """
      #-----#
      #-----#
      #xxxxx#
      #xxxxx#
      #######
      """
    And a position with an O piece
    When I move the position to 0,2
    And I clear the piece
    And I move the position to 3,3
    And I clear the piece
    Then that is refused
    And the board is
      """
      #-----#
      #-----#
      #--xxx#
      #--xxx#
      #######
      """
