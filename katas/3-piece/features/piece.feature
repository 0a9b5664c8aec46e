Feature: The seven pieces
  A piece is four dots. They count from the top left of the smallest box around them:
  x grows to the right, y grows downward. In a picture, x is a dot and - is a gap.

  Scenario: A point knows its x and its y
    Given the point 2,3
    Then the point is at 2,3

  Scenario: Points are equal when both x and y are
    Given the point 2,3
    Then the point equals 2,3
    But the point does not equal 2,4
    And the point does not equal 1,3
    And the point does not equal 3,2

  Scenario: Adding two points adds x to x and y to y
    Given the point 2,3
    When I add the point 10,-1
    Then the sum of the points is 12,2

  Scenario: Adding changes neither point
    Given the point 2,3
    When I add the point 1,1
    Then the point is at 2,3
    And the added point is at 1,1

  Scenario: An I is four dots in a row
    Given an I piece
    Then the piece looks like
      """
      xxxx
      """

  Scenario: The letter decides the shape
    Given an S piece
    Then the piece has the letter S
    And the piece looks like
      """
      -xx
      xx-
      """

  Scenario: A rotated I stands upright
    Given an I piece
    When I rotate the piece
    Then the piece looks like
      """
      x
      x
      x
      x
      """

  Scenario: A piece turns anticlockwise
    Given a J piece
    Then the piece looks like
      """
      xxx
      --x
      """
    When I rotate the piece
    Then the piece looks like
      """
      xx
      x-
      x-
      """

  Scenario: Each rotation is a further quarter turn
    Given a J piece
    When I rotate the piece 2 times
    Then the piece looks like
      """
      x--
      xxx
      """
    When I rotate the piece
    Then the piece looks like
      """
      -x
      -x
      xx
      """

  Scenario: The other four shapes turn in the same way
    Given an L piece
    Then the piece turns through
      """
      xxx   x-   --x   xx
      x--   x-   xxx   -x
            xx         -x
      """
    Given a T piece
    Then the piece turns through
      """
      xxx   x-   -x-   -x
      -x-   xx   xxx   xx
            x-         -x
      """
    Given a Z piece
    Then the piece turns through
      """
      xx-   -x
      -xx   xx
            x-
      """
    Given an O piece
    Then the piece turns through
      """
      xx   xx
      xx   xx
      """

  Scenario: The height is that of the current rotation
    Given an S piece
    Then the piece is 2 high
    When I rotate the piece
    Then the piece is 3 high
    Given an I piece
    Then the piece is 1 high

  Scenario: The rotation counts the turns and wraps to 0
    Given a T piece
    Then the piece is in rotation 0
    When I rotate the piece 3 times
    Then the piece is in rotation 3
    When I rotate the piece
    Then the piece is in rotation 0

  Scenario: Only rotations that look different are counted
    Given a T piece
    Then the piece has 4 rotations
    Given an S piece
    Then the piece has 2 rotations
    Given an O piece
    Then the piece has 1 rotation

  Scenario: A piece with fewer rotations wraps sooner
    Given an S piece
    When I rotate the piece 2 times
    Then the piece is in rotation 0
    Given an O piece
    When I rotate the piece
    Then the piece is in rotation 0

  Scenario: A piece can start in any rotation
    Given a T piece in rotation 2
    Then the piece is in rotation 2
    And the piece looks like
      """
      -x-
      xxx
      """

  Scenario: The other direction turns clockwise
    Given a T piece in rotation 2 with direction -1
    When I rotate the piece
    Then the piece is in rotation 1
    And the piece looks like
      """
      x-
      xx
      x-
      """

  Scenario: Turning back from rotation 0 wraps to the last rotation
    Given a T piece with direction -1
    When I rotate the piece
    Then the piece is in rotation 3
    Given an S piece with direction -1
    When I rotate the piece
    Then the piece is in rotation 1

  Scenario: The pieces are numbered in the order I, Z, S, J, L, T, O
    Given a Z piece
    Then the piece has the index 1
    Given piece number 6
    Then the piece has the letter O
    Given piece number 0
    Then the piece has the letter I

  Scenario: Each piece turns alone
    Given an I piece
    And another I piece
    When I rotate the piece
    Then the other piece looks like
      """
      xxxx
      """

  Scenario: The dots of a piece are points
    Given an O piece
    Then the dots of the piece plus 3,1 are 3,1 4,1 3,2 4,2

  @stretch
  Scenario: An unknown letter is refused
    Given a T piece
    Then the piece has the letter T
    When I ask for the piece X
    Then that is refused

  @stretch
  Scenario: An unknown index is refused
    Given piece number 6
    Then the piece has the letter O
    When I ask for the piece 7
    Then that is refused
    When I ask for the piece -1
    Then that is refused
