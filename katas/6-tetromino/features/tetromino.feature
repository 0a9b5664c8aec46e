Feature: An immutable tetromino

  A tetromino is a block at a position, in one of four orientations. It never
  changes: a move or a rotation gives a new one.

  In a picture, x is a cell of the block and o is its pivot. x grows to the
  right and y downward. A roll is a number that the source of randomness gives.

  Scenario: A tetromino has a block, a position and an orientation
    Given an L tetromino at 3,7 in orientation 1
    Then the tetromino is an L at 3,7 in orientation 1

  Scenario: A tetromino starts at 5,1 in orientation 0
    Given a T tetromino
    Then the tetromino is a T at 5,1 in orientation 0

  Scenario: Moving left takes one from x
    Given an L tetromino at 3,7 in orientation 1
    When I move the tetromino left
    Then the new tetromino is an L at 2,7 in orientation 1

  Scenario: A move leaves the original as it was
    Given an L tetromino at 3,7 in orientation 1
    When I move the tetromino left
    Then the original tetromino is an L at 3,7 in orientation 1

  Scenario: Moving right adds one to the x of a copy
    Given an L tetromino at 3,7 in orientation 1
    When I move the tetromino right
    Then the new tetromino is an L at 4,7 in orientation 1
    And the original tetromino is an L at 3,7 in orientation 1

  Scenario: Moving down adds one to the y of a copy
    Given an L tetromino at 3,7 in orientation 1
    When I move the tetromino down
    Then the new tetromino is an L at 3,8 in orientation 1
    And the original tetromino is an L at 3,7 in orientation 1

  Scenario: A tetromino knows no walls
    Given an O tetromino at 0,40
    When I move the tetromino left
    And I move the tetromino down
    Then the new tetromino is at -1,41

  Scenario: Rotating gives a copy in the next orientation
    Given an L tetromino at 3,7 in orientation 1
    When I rotate the tetromino
    Then the new tetromino is an L at 3,7 in orientation 2
    And the original tetromino is an L at 3,7 in orientation 1

  Scenario: The fourth rotation leads back to orientation 0
    Given a T tetromino
    When I rotate the tetromino 4 times
    Then the new tetromino is in orientation 0

  Scenario: A copy with no changes is like the original
    Given an L tetromino at 3,7 in orientation 1
    When I copy the tetromino
    Then the new tetromino is an L at 3,7 in orientation 1

  Scenario: A copy changes only what it is told to
    Given an L tetromino at 3,7 in orientation 1
    When I copy the tetromino with block S
    Then the new tetromino is an S at 3,7 in orientation 1
    When I copy the tetromino with position 6,2 and orientation 3
    Then the new tetromino is an S at 6,2 in orientation 3
    And the original tetromino is an L at 3,7 in orientation 1

  Scenario: A copy can be told to take orientation 0
    Given an L tetromino at 3,7 in orientation 1
    When I copy the tetromino with orientation 0
    Then the new tetromino is an L at 3,7 in orientation 0

  Scenario: The cells of a block are offsets from its pivot
    Then the block T in orientation 0 has the offsets
      """
      -x-
      xox
      """

  Scenario: A block has four orientations, even when they repeat
    Then the block S has 4 orientations
    And the block S in orientation 1 has the offsets
      """
      x-
      xo
      -x
      """
    And the block S in orientation 2 has the offsets
      """
      -xx
      xo-
      """

  Scenario: The EMPTY block has no orientations
    Then the block EMPTY has 0 orientations

  Scenario: A tetromino covers its offsets plus its position
    Given a T tetromino
    Then the tetromino covers
      """
      -----x--
      ----xox-
      --------
      """

  Scenario: What a tetromino covers follows its orientation and its moves
    Given a J tetromino at 2,1 in orientation 1
    Then the tetromino covers
      """
      --x--
      --o--
      -xx--
      -----
      """
    When I move the tetromino down
    Then the new tetromino covers
      """
      -----
      --x--
      --o--
      -xx--
      """

  Scenario: The lowest roll gives the first block
    Then a roll of 0 gives the block T

  Scenario: The highest roll gives the last block, never EMPTY
    Then a roll of 0.99 gives the block J

  Scenario: Each block has a seventh of the rolls
    Then a roll of 0.14 gives the block T
    And a roll of 0.15 gives the block S
    And a roll of 0.3 gives the block Z
    And a roll of 0.5 gives the block O
    And a roll of 0.6 gives the block I
    And a roll of 0.85 gives the block L
    And a roll of 0.86 gives the block J

  Scenario: A tetromino that is given no block draws one of the seven
    Given a random tetromino
    Then the tetromino has one of the seven blocks
    And the tetromino has 4 block positions
    And 300 random tetrominoes show all seven blocks and no other

  @stretch
  Scenario: A tetromino of EMPTY is refused
    Given a J tetromino
    Then the tetromino is a J at 5,1 in orientation 0
    When I copy the tetromino with block EMPTY
    Then that is refused
    Given an EMPTY tetromino
    Then that is refused
