Feature: The game
  In a picture, o is the falling piece and x is a settled cell. In a film, each frame shows
  the game after the commands that stand above it. The last of a game's pieces comes again
  and again.

  Rule: A piece appears and falls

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

  @one-check
  Rule: The piece moves left and right

    Background:
      Given an empty board 5 wide and 4 high
      And a game with the pieces T

    Scenario: Left moves it one column to the left
      Then the game goes
        """
        left
        #ooo--#
        #-o---#
        #-----#
        #-----#
        #######
        """

    Scenario: Right moves it one column to the right
      When I play left
      Then the game goes
        """
        right     right
        #-ooo-#   #--ooo#
        #--o--#   #---o-#
        #-----#   #-----#
        #-----#   #-----#
        #######   #######
        """

  @one-check
  Rule: Walls and settled cells stop a move sideways

    Background:
      Given the board
        """
        #----x#
        #----x#
        #----x#
        #----x#
        #######
        """
      And a game with the pieces T

    Scenario: A settled cell stops the piece
      Then the game goes
        """
        right
        #-ooox#
        #--o-x#
        #----x#
        #----x#
        #######
        """

    Scenario: A wall stops the piece
      When I play right
      Then the game goes
        """
        left      left
        #ooo-x#   #ooo-x#
        #-o--x#   #-o--x#
        #----x#   #----x#
        #----x#   #----x#
        #######   #######
        """

  Rule: A piece rotates if it has room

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

  Rule: A piece locks when it can fall no further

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

  @one-check
  Rule: A dropped piece stops on the first obstacle

    Background:
      Given the board
        """
        #-----#
        #-----#
        #--x--#
        #-----#
        #######
        """
      And a game with the pieces I

    Scenario: Another random number deals another piece
      Then the game goes
        """
        start
        #-oooo#
        #-----#
        #--x--#
        #-----#
        #######
        """

    Scenario: The piece lands on the obstacle, and not in the gap below it
      Then the game goes
        """
        drop
        #-oooo#
        #-xxxx#
        #--x--#
        #-----#
        #######
        """

  @one-check
  Rule: The next piece is known, and is the one that comes

    Background:
      Given an empty board 5 wide and 4 high
      And a game with the pieces I, O, S

    Scenario: The second piece is known at the start
      Then the game's next piece is O

    Scenario: The second piece comes after the first
      When I ask for the game's next piece
      Then the game goes
        """
        start     drop
        #-oooo#   #-oo--#
        #-----#   #-oo--#
        #-----#   #-----#
        #-----#   #-xxxx#
        #######   #######
        """

    Scenario: The third piece is known once the second has come
      When I ask for the game's next piece
      And I play drop
      Then the game's next piece is S

  @one-check
  Rule: Each piece has a seventh of the random numbers

    Background:
      Given an empty board 10 wide and 20 high
      And a game with the random numbers 0, 0.14, 0.15, 0.99

    Scenario: 0.14 is still in the first seventh
      Then the game's next piece is I

    Scenario: 0.15 is in the second seventh
      When I play drop
      Then the game's next piece is Z

    Scenario: 0.99 is in the last seventh
      When I play drop 2 times
      Then the game's next piece is O

  Rule: A game has randomness of its own

    Scenario: A game that is given no randomness finds its own
      Given an empty board 10 wide and 20 high
      And a game with random pieces
      Then the game's next piece is one of the seven

  @one-check
  Rule: A line that the piece completes is cleared

    Background:
      Given the board
        """
        #-----#
        #-----#
        #-----#
        #xx-xx#
        #######
        """
      And a game with the pieces T, I

    Scenario: No line is counted at the start
      Then the game has cleared 0 lines

    Scenario: The line goes when the piece locks
      Then the game goes
        """
        tick, tick   tick
        #-----#      #-oooo#
        #-----#      #-----#
        #-ooo-#      #-----#
        #xxoxx#      #-xxx-#
        #######      #######
        """

    Scenario: The line is counted
      When I play tick 3 times
      Then the game has cleared 1 line

  @one-check
  Rule: Each line scores 40

    Background:
      Given an empty board 4 wide and 4 high
      And a game with the pieces I

    Scenario: The score starts at 0
      Then the game's score is 0

    Scenario: One line scores 40
      When I play drop
      Then the game's score is 40

    Scenario: A second line adds 40
      When I play drop 2 times
      Then the game's score is 80

  @one-check
  Rule: Two, three and four lines at once score more

    Scenario: Two lines score 100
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

    Scenario: Three lines score 300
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

    Scenario: Four lines score 1200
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

  Rule: The level rises with the lines, and multiplies the points

    @one-check
    Scenario Outline: The tenth line raises the level
      Given an empty board 4 wide and 4 high
      And a game with the pieces I
      When I play drop <lines> times
      Then the game is at level <level>

      Examples:
        | lines | level |
        | 9     | 1     |
        | 10    | 2     |

    @one-check
    Scenario Outline: Points are multiplied by the level before the lines count
      Given an empty board 4 wide and 4 high
      And a game with the pieces I
      When I play drop <lines> times
      Then the game's score is <score>

      Examples:
        | lines | score |
        | 10    | 400   |
        | 11    | 480   |

  @one-check
  Rule: The game is over when a new piece has no room

    Background:
      Given an empty board 5 wide and 4 high
      And a game with the pieces O

    Scenario: The game goes on while a new piece fits
      When I play drop
      Then the game is not over

    Scenario: The game is over when it does not fit
      When I play drop 2 times
      Then the game is over

    Scenario: The piece that does not fit is not shown
      When I play drop 2 times
      Then the game shows
        """
        #-xx--#
        #-xx--#
        #-xx--#
        #-xx--#
        #######
        """

  Rule: A cleared line makes room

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

  @one-check
  Rule: A game that is over ignores every command

    Background:
      Given the board
        """
        #-x---#
        #-----#
        #-----#
        #-----#
        #######
        """
      And a game with the pieces T

    Scenario: A game is over at once if its first piece has no room
      Then the game is over

    Scenario: Commands then change nothing
      When I play right, tick, drop
      Then the game shows
        """
        #-x---#
        #-----#
        #-----#
        #-----#
        #######
        """

  Rule: A game knows one more command, and no other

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
