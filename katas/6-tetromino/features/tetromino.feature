Feature: An immutable tetromino

  A tetromino is a block at a position, in one of four orientations. It never
  changes: a move or a rotation gives a new one.

  In a picture, x is a cell of the block and o is its pivot. x grows to the
  right and y downward. A roll is a number that the source of randomness gives.

  Rule: A tetromino is a block at a position, in an orientation

    Scenario: A tetromino has a block, a position and an orientation
      Given an L tetromino at 3,7 in orientation 1
      Then the tetromino is an L at 3,7 in orientation 1

    Scenario: A tetromino starts at 5,1 in orientation 0
      Given a T tetromino
      Then the tetromino is a T at 5,1 in orientation 0

  Rule: A move gives a new tetromino

    Scenario: Moving left takes one from x
      Given an L tetromino at 3,7 in orientation 1
      When I move the tetromino left
      Then the new tetromino is an L at 2,7 in orientation 1

    Scenario: A move leaves the original as it was
      Given an L tetromino at 3,7 in orientation 1
      When I move the tetromino left
      Then the original tetromino is an L at 3,7 in orientation 1

  @one-check
  Rule: Moving right adds one to the x of a copy

    Background:
      Given an L tetromino at 3,7 in orientation 1

    Scenario: The copy is one further right
      When I move the tetromino right
      Then the new tetromino is an L at 4,7 in orientation 1

    Scenario: The original stays where it was
      When I move the tetromino right
      Then the original tetromino is an L at 3,7 in orientation 1

  @one-check
  Rule: Moving down adds one to the y of a copy

    Background:
      Given an L tetromino at 3,7 in orientation 1

    Scenario: The copy is one further down
      When I move the tetromino down
      Then the new tetromino is an L at 3,8 in orientation 1

    Scenario: The original stays where it was
      When I move the tetromino down
      Then the original tetromino is an L at 3,7 in orientation 1

  Rule: A move is never blocked

    Scenario: A tetromino knows no walls
      Given an O tetromino at 0,40
      When I move the tetromino left
      And I move the tetromino down
      Then the new tetromino is at -1,41

  @one-check
  Rule: Rotating gives a copy in the next orientation

    Background:
      Given an L tetromino at 3,7 in orientation 1

    Scenario: The copy is in the next orientation
      When I rotate the tetromino
      Then the new tetromino is an L at 3,7 in orientation 2

    Scenario: The original keeps its orientation
      When I rotate the tetromino
      Then the original tetromino is an L at 3,7 in orientation 1

  Rule: A tetromino can come back to what it was

    Scenario: The fourth rotation leads back to orientation 0
      Given a T tetromino
      When I rotate the tetromino 4 times
      Then the new tetromino is in orientation 0

    Scenario: A copy with no changes is like the original
      Given an L tetromino at 3,7 in orientation 1
      When I copy the tetromino
      Then the new tetromino is an L at 3,7 in orientation 1

  @one-check
  Rule: A copy changes only what it is told to

    Background:
      Given an L tetromino at 3,7 in orientation 1

    Scenario: A copy can take another block
      When I copy the tetromino with block S
      Then the new tetromino is an S at 3,7 in orientation 1

    Scenario: A copy of that copy can take another position and orientation
      When I copy the tetromino with block S
      And I copy the tetromino with position 6,2 and orientation 3
      Then the new tetromino is an S at 6,2 in orientation 3

    Scenario: The original stays as it was
      When I copy the tetromino with block S
      And I copy the tetromino with position 6,2 and orientation 3
      Then the original tetromino is an L at 3,7 in orientation 1

  Rule: A change to 0 is a change too

    Scenario: A copy can be told to take orientation 0
      Given an L tetromino at 3,7 in orientation 1
      When I copy the tetromino with orientation 0
      Then the new tetromino is an L at 3,7 in orientation 0

  Rule: A block is cells around a pivot

    Scenario: The cells of a block are offsets from its pivot
      Then the block T in orientation 0 has the offsets
        """
        -x-
        xox
        """

  @one-check
  Rule: A block has four orientations, even when they repeat

    Scenario: An S has four orientations
      Then the block S has 4 orientations

    Scenario: In orientation 1 an S stands upright
      Then the block S in orientation 1 has the offsets
        """
        x-
        xo
        -x
        """

    Scenario: In orientation 2 an S lies flat again
      Then the block S in orientation 2 has the offsets
        """
        -xx
        xo-
        """

  Rule: EMPTY is a block with no cells

    Scenario: The EMPTY block has no orientations
      Then the block EMPTY has 0 orientations

  Rule: A tetromino covers the cells of its block

    Scenario: A tetromino covers its offsets plus its position
      Given a T tetromino
      Then the tetromino covers
        """
        -----x--
        ----xox-
        --------
        """

  @one-check
  Rule: What a tetromino covers follows its orientation and its moves

    Background:
      Given a J tetromino at 2,1 in orientation 1

    Scenario: A J covers the cells that a J has in its orientation
      Then the tetromino covers
        """
        --x--
        --o--
        -xx--
        -----
        """

    Scenario: The cells move with it, although they were asked for before
      When I ask what the tetromino covers
      And I move the tetromino down
      Then the new tetromino covers
        """
        -----
        --x--
        --o--
        -xx--
        """

  Rule: A roll chooses a block

    Scenario: The lowest roll gives the first block
      Then a roll of 0 gives the block T

    Scenario: The highest roll gives the last block, never EMPTY
      Then a roll of 0.99 gives the block J

    @one-check
    Scenario Outline: Each block has a seventh of the rolls
      Then a roll of <roll> gives the block <block>

      Examples:
        | roll | block |
        | 0.14 | T     |
        | 0.15 | S     |
        | 0.3  | Z     |
        | 0.5  | O     |
        | 0.6  | I     |
        | 0.85 | L     |
        | 0.86 | J     |

  @one-check
  Rule: A tetromino that is given no block draws one of the seven

    Scenario: It has one of the seven blocks
      Given a random tetromino
      Then the tetromino has one of the seven blocks
      And the tetromino has 4 block positions

    Scenario: Each of the seven can come
      Then 300 random tetrominoes show all seven blocks and no other

  @one-check @stretch
  Rule: A tetromino of EMPTY is refused

    Scenario: A tetromino of J is accepted
      Given a J tetromino
      Then the tetromino is a J at 5,1 in orientation 0

    Scenario: A copy with the block EMPTY is refused
      Given a J tetromino
      When I copy the tetromino with block EMPTY
      Then that is refused

    Scenario: A new tetromino of EMPTY is refused
      Given an EMPTY tetromino
      Then that is refused
