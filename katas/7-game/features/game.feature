Feature: The game
  In a picture, o is the falling piece and x is a settled cell. In a film, each frame shows
  the game after the commands that stand above it. The last of a game's pieces comes again
  and again.

  Scenario: A piece appears at the top
    Given an empty board 5 wide and 4 high
    And a game with the pieces T
    Then the game shows
      """
      #-ooo-#
      #--o--#
      #-----#
      #-----#
      #######
      """

  Scenario: The piece falls one row on each tick
    Given an empty board 5 wide and 4 high
    And a game with the pieces T
    Then the game goes
      """
      start     tick      tick
      #-ooo-#   #-----#   #-----#
      #--o--#   #-ooo-#   #-----#
      #-----#   #--o--#   #-ooo-#
      #-----#   #-----#   #--o--#
      #######   #######   #######
      """

  Scenario: The piece moves left and right
    Given an empty board 5 wide and 4 high
    And a game with the pieces T
    Then the game goes
      """
      left      right     right
      #ooo--#   #-ooo-#   #--ooo#
      #-o---#   #--o--#   #---o-#
      #-----#   #-----#   #-----#
      #-----#   #-----#   #-----#
      #######   #######   #######
      """

  Scenario: Walls and settled cells stop a move sideways
    Given the board
      """
      #----x#
      #----x#
      #----x#
      #----x#
      #######
      """
    And a game with the pieces T
    Then the game goes
      """
      right     left      left
      #-ooox#   #ooo-x#   #ooo-x#
      #--o-x#   #-o--x#   #-o--x#
      #----x#   #----x#   #----x#
      #----x#   #----x#   #----x#
      #######   #######   #######
      """

  Scenario: The piece rotates with its top left corner in place
    Given an empty board 5 wide and 4 high
    And a game with the pieces T
    Then the game goes
      """
      start     rotate    rotate
      #-ooo-#   #-o---#   #--o--#
      #--o--#   #-oo--#   #-ooo-#
      #-----#   #-o---#   #-----#
      #-----#   #-----#   #-----#
      #######   #######   #######
      """

  Scenario: A rotation that does not fit changes nothing
    Given the board
      """
      #-----#
      #-----#
      #-x---#
      #-x---#
      #######
      """
    And a game with the pieces T
    Then the game goes
      """
      rotate    right     rotate
      #-ooo-#   #--ooo#   #--o--#
      #--o--#   #---o-#   #--oo-#
      #-x---#   #-x---#   #-xo--#
      #-x---#   #-x---#   #-x---#
      #######   #######   #######
      """

  Scenario: A piece locks on the first tick that cannot move it
    Given an empty board 5 wide and 4 high
    And a game with the pieces T
    Then the game goes
      """
      tick, tick   left      tick
      #-----#      #-----#   #-ooo-#
      #-----#      #-----#   #--o--#
      #-ooo-#      #ooo--#   #xxx--#
      #--o--#      #-o---#   #-x---#
      #######      #######   #######
      """

  Scenario: A dropped piece falls all the way and locks at once
    Given an empty board 5 wide and 5 high
    And a game with the pieces T
    Then the game goes
      """
      start     drop
      #-ooo-#   #-ooo-#
      #--o--#   #--o--#
      #-----#   #-----#
      #-----#   #-xxx-#
      #-----#   #--x--#
      #######   #######
      """

  Scenario: A dropped piece stops on the first obstacle
    Given the board
      """
      #-----#
      #-----#
      #--x--#
      #-----#
      #######
      """
    And a game with the pieces I
    Then the game goes
      """
      start     drop
      #-oooo#   #-oooo#
      #-----#   #-xxxx#
      #--x--#   #--x--#
      #-----#   #-----#
      #######   #######
      """

  Scenario: The next piece is known, and is the one that comes
    Given an empty board 5 wide and 4 high
    And a game with the pieces I, O, S
    Then the game's next piece is O
    And the game goes
      """
      start     drop
      #-oooo#   #-oo--#
      #-----#   #-oo--#
      #-----#   #-----#
      #-----#   #-xxxx#
      #######   #######
      """
    And the game's next piece is S

  Scenario: Each piece has a seventh of the random numbers
    Given an empty board 10 wide and 20 high
    And a game with the random numbers 0, 0.14, 0.15, 0.99
    Then the game's next piece is I
    When I play drop
    Then the game's next piece is Z
    When I play drop
    Then the game's next piece is O

  Scenario: A game that is given no randomness finds its own
    Given an empty board 10 wide and 20 high
    And a game with random pieces
    Then the game's next piece is one of the seven

  Scenario: A line that the piece completes is cleared
    Given the board
      """
      #-----#
      #-----#
      #-----#
      #xx-xx#
      #######
      """
    And a game with the pieces T, I
    Then the game has cleared 0 lines
    And the game goes
      """
      tick, tick   tick
      #-----#      #-oooo#
      #-----#      #-----#
      #-ooo-#      #-----#
      #xxoxx#      #-xxx-#
      #######      #######
      """
    And the game has cleared 1 line

  Scenario: Each line scores 40
    Given an empty board 4 wide and 4 high
    And a game with the pieces I
    Then the game's score is 0
    When I play drop
    Then the game's score is 40
    When I play drop
    Then the game's score is 80

  Scenario: Two, three and four lines at once score more
    Given the board
      """
      #----#
      #-x--#
      #-xxx#
      #-x--#
      #-xxx#
      ######
      """
    And a game with the pieces I
    When I play rotate, drop
    Then the game's score is 100
    Given the board
      """
      #----#
      #-x--#
      #-xxx#
      #-xxx#
      #-xxx#
      ######
      """
    And a game with the pieces I
    When I play rotate, drop
    Then the game's score is 300
    Given the board
      """
      #----#
      #-xxx#
      #-xxx#
      #-xxx#
      #-xxx#
      ######
      """
    And a game with the pieces I
    When I play rotate, drop
    Then the game's score is 1200

  Scenario: The tenth line raises the level
    Given an empty board 4 wide and 4 high
    And a game with the pieces I
    When I play drop 9 times
    Then the game is at level 1
    When I play drop
    Then the game is at level 2

  Scenario: Points are multiplied by the level before the lines count
    Given an empty board 4 wide and 4 high
    And a game with the pieces I
    When I play drop 10 times
    Then the game's score is 400
    When I play drop
    Then the game's score is 480

  Scenario: The game is over when a new piece has no room
    Given an empty board 5 wide and 4 high
    And a game with the pieces O
    When I play drop
    Then the game is not over
    When I play drop
    Then the game is over
    And the game shows
      """
      #-xx--#
      #-xx--#
      #-xx--#
      #-xx--#
      #######
      """

  Scenario: Lines are cleared before the new piece looks for room
    Given the board
      """
      #x--xx#
      #x--xx#
      #-xx--#
      #-xx--#
      #######
      """
    And a game with the pieces O
    Then the game goes
      """
      start     drop
      #xooxx#   #-oo--#
      #xooxx#   #-oo--#
      #-xx--#   #-xx--#
      #-xx--#   #-xx--#
      #######   #######
      """
    And the game is not over

  Scenario: A game that is over ignores every command
    Given the board
      """
      #-x---#
      #-----#
      #-----#
      #-----#
      #######
      """
    And a game with the pieces T
    Then the game is over
    When I play right, tick, drop
    Then the game shows
      """
      #-x---#
      #-----#
      #-----#
      #-----#
      #######
      """

  @stretch
  Scenario: The piece rotates back, if that fits
    Given an empty board 5 wide and 4 high
    And a game with the pieces T
    Then the game goes
      """
      rotate-back   right, right   rotate-back
      #--o--#       #----o#        #----o#
      #-oo--#       #---oo#        #---oo#
      #--o--#       #----o#        #----o#
      #-----#       #-----#        #-----#
      #######       #######        #######
      """

  @stretch
  Scenario: An unknown command is refused
    Given an empty board 5 wide and 4 high
    And a game with the pieces T
    When I play tick
    And I send the game the unknown command jump
    Then that is refused
