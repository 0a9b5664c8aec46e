Feature: A piece on the board
  A position is a piece at a place on a board. The place is that of the top left corner
  of the smallest box around the piece.

  Rule: The default start depends on the board's width

    Scenario: A piece starts near the middle of the top row
      Then the default start on a board 10 wide is 4,0

    @one-check
    Scenario Outline: The start follows the width, rounded down
      Then the default start on a board <width> wide is <start>

      Examples:
        | width | start |
        | 6     | 2,0   |
        | 5     | 1,0   |

    Scenario: On the narrowest board a piece starts at the wall
      Then the default start on a board 4 wide is 0,0

  Rule: A position begins at the start that its settings give

    Scenario: A new position is at the default start
      Given an empty board 5 wide and 4 high
      And a position with an S piece
      Then the position is at 1,0

    Scenario: Other settings give another start
      Given an empty board 7 wide and 4 high
      And settings that start a piece 3 from the right wall in row 1
      And a position with an S piece
      Then the position is at 4,1

  Rule: Setting a piece draws it on the board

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

  @one-check
  Rule: Clearing a piece that was set leaves an empty board

    Background:
      Given an empty board 5 wide and 4 high
      And a position with a T piece

    Scenario: A T that is set is on the board
      When I set the piece
      Then the board is
        """
        #-xxx-#
        #--x--#
        #-----#
        #-----#
        #######
        """

    Scenario: A T that is set and cleared is gone
      When I set the piece
      And I clear the piece
      Then the position's board equals an empty one 5 wide and 4 high

  Rule: Clearing a piece empties the cells under it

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

  @one-check
  Rule: A piece is free until it is set

    Background:
      Given an empty board 5 wide and 4 high
      And a position with a T piece

    Scenario: A piece on an empty board is free
      Then the position is free

    Scenario: A piece that was set is not free
      When I set the piece
      Then the position is not free

    Scenario: The answer follows the board, although it was asked for before
      When I ask whether the position is free
      And I set the piece
      Then the position is not free

  Rule: Only the cells under a piece can block it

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

  @one-check
  Rule: A piece may touch the right wall but not poke through it

    Background:
      Given an empty board 5 wide and 4 high
      And a position with an I piece

    Scenario: A piece that touches the right wall is free
      When I move the position to 1,0
      Then the position is free

    Scenario: A piece that pokes through the right wall is not free
      When I move the position to 2,0
      Then the position is not free

    Scenario: The answer follows a move, although it was asked for before it
      When I move the position to 1,0
      And I ask whether the position is free
      And I move the position to 2,0
      Then the position is not free

  @one-check
  Rule: A piece may touch the floor but not sink into it

    Background:
      Given an empty board 5 wide and 4 high
      And a position with an O piece

    Scenario: A piece that touches the floor is free
      When I move the position to 1,2
      Then the position is free

    Scenario: A piece that sinks into the floor is not free
      When I move the position to 1,3
      Then the position is not free

  @one-check
  Rule: The left wall and the top are limits too

    Background:
      Given an empty board 5 wide and 4 high
      And a position with an O piece

    Scenario: A piece in the top left corner is free
      When I move the position to 0,0
      Then the position is free

    Scenario: A piece that pokes through the left wall is not free
      When I move the position to -1,0
      Then the position is not free

    Scenario: A piece above the top row is not free
      When I move the position to 0,-1
      Then the position is not free

  Rule: A piece that is partly off the board cannot change it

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
