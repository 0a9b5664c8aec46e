Feature: The seven pieces
  A piece is four dots. They count from the top left of the smallest box around them:
  x grows to the right, y grows downward. In a picture, x is a dot and - is a gap.

  Rule: A point is an x and a y

    Scenario: A point knows its x and its y
      Given the point 2,3
      Then the point is at 2,3

  @one-check
  Rule: Points are equal when both x and y are

    Background:
      Given the point 2,3

    Scenario: Points at the same place are equal
      Then the point equals 2,3

    Scenario Outline: Points with <difference> are not equal
      Then the point does not equal <other>

      Examples:
        | difference      | other |
        | a different y   | 2,4   |
        | a different x   | 1,3   |
        | x and y swapped | 3,2   |

  Rule: Adding points gives a new point

    Scenario: Adding two points adds x to x and y to y
      Given the point 2,3
      When I add the point 10,-1
      Then the sum of the points is 12,2

    Scenario: Adding changes neither point
      Given the point 2,3
      When I add the point 1,1
      Then the point is at 2,3
      And the added point is at 1,1

  Rule: A piece is four dots

    Scenario: An I is four dots in a row
      Given an I piece
      Then the piece looks like
        """
        xxxx
        """

  @one-check
  Rule: The letter decides the shape

    Background:
      Given an S piece

    Scenario: An S has a shape of its own
      Then the piece looks like
        """
        -xx
        xx-
        """

    Scenario: A piece knows its letter
      Then the piece has the letter S

  Rule: A piece can be rotated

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

  @one-check
  Rule: A piece turns anticlockwise

    Background:
      Given a J piece

    Scenario: A J begins with its hook at the bottom right
      Then the piece looks like
        """
        xxx
        --x
        """

    Scenario: One turn brings the hook to the top right
      When I rotate the piece
      Then the piece looks like
        """
        xx
        x-
        x-
        """

    Scenario: The dots follow a turn, although they were asked for before it
      When I ask for the dots of the piece
      And I rotate the piece
      Then the piece looks like
        """
        xx
        x-
        x-
        """

  @one-check
  Rule: Each rotation is a further quarter turn

    Background:
      Given a J piece

    Scenario: Two turns put a J upside down
      When I rotate the piece 2 times
      Then the piece looks like
        """
        x--
        xxx
        """

    Scenario: Three turns bring its hook to the bottom left
      When I rotate the piece 3 times
      Then the piece looks like
        """
        -x
        -x
        xx
        """

  @one-check
  Rule: The other four shapes turn in the same way

    Scenario: An L has four rotations
      Given an L piece
      Then the piece turns through
        """
        xxx   x-   --x   xx
        x--   x-   xxx   -x
              xx         -x
        """

    Scenario: A T has four rotations
      Given a T piece
      Then the piece turns through
        """
        xxx   x-   -x-   -x
        -x-   xx   xxx   xx
              x-         -x
        """

    Scenario: A Z has two rotations
      Given a Z piece
      Then the piece turns through
        """
        xx-   -x
        -xx   xx
              x-
        """

    Scenario: An O looks the same after a turn
      Given an O piece
      Then the piece turns through
        """
        xx   xx
        xx   xx
        """

  @one-check
  Rule: The height is that of the current rotation

    Scenario: An S is 2 high
      Given an S piece
      Then the piece is 2 high

    Scenario: A rotated S is 3 high
      Given an S piece
      When I rotate the piece
      Then the piece is 3 high

    Scenario: An I is 1 high
      Given an I piece
      Then the piece is 1 high

    Scenario: The height follows a turn, although it was asked for before it
      Given an S piece
      When I ask for the height of the piece
      And I rotate the piece
      Then the piece is 3 high

  @one-check
  Rule: The rotation counts the turns and wraps to 0

    Background:
      Given a T piece

    Scenario: A new piece is in rotation 0
      Then the piece is in rotation 0

    Scenario: Each turn adds one
      When I rotate the piece 3 times
      Then the piece is in rotation 3

    Scenario: The fourth turn leads back to 0
      When I rotate the piece 4 times
      Then the piece is in rotation 0

  Rule: A piece has only the rotations that look different

    @one-check
    Scenario Outline: Only rotations that look different are counted
      Given <piece> piece
      Then the piece has <count> rotations

      Examples:
        | piece | count |
        | a T   | 4     |
        | an S  | 2     |
        | an O  | 1     |

  @one-check
  Rule: A piece with fewer rotations wraps sooner

    Scenario: An S wraps after two turns
      Given an S piece
      When I rotate the piece 2 times
      Then the piece is in rotation 0

    Scenario: An O wraps after one turn
      Given an O piece
      When I rotate the piece
      Then the piece is in rotation 0

  @one-check
  Rule: A piece can start in any rotation

    Background:
      Given a T piece in rotation 2

    Scenario: The piece is in the rotation that it was given
      Then the piece is in rotation 2

    Scenario: The piece has the shape of that rotation
      Then the piece looks like
        """
        -x-
        xxx
        """

  Rule: A piece can turn in either direction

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

    @one-check
    Scenario Outline: Turning back from rotation 0 wraps to the last rotation
      Given <piece> piece with direction -1
      When I rotate the piece
      Then the piece is in rotation <last>

      Examples:
        | piece | last |
        | a T   | 3    |
        | an S  | 1    |

  @one-check
  Rule: The pieces are numbered in the order I, Z, S, J, L, T, O

    Scenario: A piece knows its index
      Given a Z piece
      Then the piece has the index 1

    Scenario: An index can stand in place of a letter
      Given piece number 6
      Then the piece has the letter O

    Scenario: The index 0 is an index too
      Given piece number 0
      Then the piece has the letter I

  Rule: A piece is ready for use on a board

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

  @one-check @stretch
  Rule: An unknown letter is refused

    Scenario: The letter T is accepted
      Given a T piece
      Then the piece has the letter T

    Scenario: The letter X is refused
      When I ask for the piece X
      Then that is refused

  @one-check @stretch
  Rule: An unknown index is refused

    Scenario: The index 6 is accepted
      Given piece number 6
      Then the piece has the letter O

    Scenario Outline: The index <index> is refused
      When I ask for the piece <index>
      Then that is refused

      Examples:
        | index |
        | 7     |
        | -1    |
