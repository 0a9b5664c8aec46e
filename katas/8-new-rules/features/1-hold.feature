@stage:hold
Feature: A held piece
  In a film, each frame shows the game after the commands that stand above it. The last of a
  game's pieces comes again and again.

  @one-check
  Rule: The falling piece is held

    Scenario: A new game holds nothing
      Given an empty board 5 wide and 4 high
      And a game with the pieces T, O
      Then the game holds nothing

    Scenario: A hold puts the falling piece away
      Given an empty board 5 wide and 4 high
      And a game with the pieces T, O
      When I play hold
      Then the game holds T

  @one-check
  Rule: The first hold brings the next piece

    Scenario: It appears at the top
      Given an empty board 5 wide and 4 high
      And a game with the pieces T, O, I
      Then the game goes
        """
        tick      hold
        #-----#   #-oo--#
        #-ooo-#   #-oo--#
        #--o--#   #-----#
        #-----#   #-----#
        #######   #######
        """

    Scenario: The piece after it is announced
      Given an empty board 5 wide and 4 high
      And a game with the pieces T, O, I, S
      When I play hold
      Then the game's next piece is I

  @one-check
  Rule: A later hold swaps the two pieces

    Scenario: The held piece comes back
      Given an empty board 5 wide and 4 high
      And a game with the pieces T, O, I
      When I play hold
      Then the game goes
        """
        drop      hold
        #-oooo#   #-ooo-#
        #-----#   #--o--#
        #-xx--#   #-xx--#
        #-xx--#   #-xx--#
        #######   #######
        """

    Scenario: The falling piece is held in its place
      Given an empty board 5 wide and 4 high
      And a game with the pieces T, O, I
      When I play hold, drop, hold
      Then the game holds I

  @one-check
  Rule: A swap deals nothing

    Scenario: The next piece stays
      Given an empty board 5 wide and 10 high
      And a game with the pieces T, O, I, S, Z, L
      When I play hold, drop, hold
      Then the game's next piece is S

    Scenario: The piece after the next is not skipped
      Given an empty board 5 wide and 10 high
      And a game with the pieces T, O, I, S, Z, L
      When I play hold, drop, hold, drop
      Then the game's next piece is Z

  @one-check
  Rule: A held piece comes back like a new one

    Scenario: It is in rotation 0
      Given an empty board 5 wide and 4 high
      And a game with the pieces T, O, I
      Then the game goes
        """
        rotate    hold, drop   hold
        #-o---#   #-oooo#      #-ooo-#
        #-oo--#   #-----#      #--o--#
        #-o---#   #-xx--#      #-xx--#
        #-----#   #-xx--#      #-xx--#
        #######   #######      #######
        """

    Scenario: It is at the start, wherever either piece was
      Given an empty board 6 wide and 4 high
      And a game with the pieces T, O, O
      Then the game goes
        """
        right      hold, drop   left 2 times, tick   hold
        #---ooo#   #--oo--#     #------#             #--ooo-#
        #----o-#   #--oo--#     #oo----#             #---o--#
        #------#   #--xx--#     #ooxx--#             #--xx--#
        #------#   #--xx--#     #--xx--#             #--xx--#
        ########   ########     ########             ########
        """

  @one-check
  Rule: Only a lock allows another hold

    Scenario: A second hold changes nothing
      Given an empty board 5 wide and 4 high
      And a game with the pieces T, O, I
      Then the game goes
        """
        hold      tick      hold
        #-oo--#   #-----#   #-----#
        #-oo--#   #-oo--#   #-oo--#
        #-----#   #-oo--#   #-oo--#
        #-----#   #-----#   #-----#
        #######   #######   #######
        """
      And the game holds T

    Scenario: A hold after a swap changes nothing
      Given an empty board 5 wide and 4 high
      And a game with the pieces T, O, I
      When I play hold, drop
      Then the game goes
        """
        hold      hold
        #-ooo-#   #-ooo-#
        #--o--#   #--o--#
        #-xx--#   #-xx--#
        #-xx--#   #-xx--#
        #######   #######
        """
      And the game holds I

    Scenario: A swap of equal letters counts as a hold
      Given an empty board 5 wide and 6 high
      And a game with the pieces T, O, T
      When I play hold, drop
      Then the game goes
        """
        tick      hold      tick      hold
        #-----#   #-ooo-#   #-----#   #-----#
        #-ooo-#   #--o--#   #-ooo-#   #-ooo-#
        #--o--#   #-----#   #--o--#   #--o--#
        #-----#   #-----#   #-----#   #-----#
        #-xx--#   #-xx--#   #-xx--#   #-xx--#
        #-xx--#   #-xx--#   #-xx--#   #-xx--#
        #######   #######   #######   #######
        """

    Scenario: A lock by a tick allows a hold
      Given an empty board 5 wide and 4 high
      And a game with the pieces T, O, I
      When I play hold
      Then the game goes
        """
        tick 3 times   hold
        #-oooo#        #-ooo-#
        #-----#        #--o--#
        #-xx--#        #-xx--#
        #-xx--#        #-xx--#
        #######        #######
        """

    Scenario: A lock that clears lines allows a hold
      Given the board
        """
        #-----#
        #-----#
        #x--xx#
        #x--xx#
        #######
        """
      And a game with the pieces T, O, I
      When I play hold, drop, hold
      Then the game holds I

  @one-check
  Rule: A piece that comes in and has no room ends the game

    Scenario: The next piece has no room
      Given the board
        """
        #----x#
        #-----#
        #-----#
        #-----#
        #######
        """
      And a game with the pieces T, I
      Then the game goes
        """
        start     hold
        #-ooox#   #----x#
        #--o--#   #-----#
        #-----#   #-----#
        #-----#   #-----#
        #######   #######
        """
      And the game is over
      And the game holds T

    Scenario: The held piece has no room
      Given the board
        """
        #-----#
        #-----#
        #----x#
        #----x#
        #######
        """
      And a game with the pieces I, O
      When I play hold, right 2 times
      Then the game goes
        """
        drop      hold
        #-ooxx#   #---xx#
        #-ooxx#   #---xx#
        #----x#   #----x#
        #----x#   #----x#
        #######   #######
        """
      And the game is over
      And the game holds O

  @one-check
  Rule: A game that is over keeps its held piece

    Scenario: A hold after the end changes nothing
      Given an empty board 5 wide and 4 high
      And a game with the pieces I, O, O, T
      When I play hold, drop
      Then the game goes
        """
        drop      hold
        #-xx--#   #-xx--#
        #-xx--#   #-xx--#
        #-xx--#   #-xx--#
        #-xx--#   #-xx--#
        #######   #######
        """
      And the game is over
      And the game holds I

    Scenario: A game that is over from the start holds nothing
      Given the board
        """
        #----x#
        #-----#
        #-----#
        #-----#
        #######
        """
      And a game with the pieces I, T
      Then the game goes
        """
        hold
        #----x#
        #-----#
        #-----#
        #-----#
        #######
        """
      And the game is over
      And the game holds nothing

  Rule: Games are separate

    Scenario: A hold in one game does not affect another
      Given an empty board 5 wide and 4 high
      And a game with the pieces T, O
      When another game holds a piece
      Then the game goes
        """
        hold
        #-oo--#
        #-oo--#
        #-----#
        #-----#
        #######
        """
      And the game holds T
