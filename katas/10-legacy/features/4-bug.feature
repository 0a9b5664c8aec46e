@stage:bug
Feature: A clear is paid at the level before it

  @one-check
  Rule: The clear that reaches a level is paid at the level before

    Scenario: The reported game
      Given a new scorer
      When the scorer is told of clears of 3, 0, 3, 0, 3, 0 lines
      And the scorer is shown
        """
        x---
        xxxx
        """
      Then the scorer's report is
        """
        Triple: 500
        Triple: 500
        Triple: 500
        Single: 100
        Level 2
        Score 1600, lines 10, level 2
        """

    Scenario: A clear that goes past the tenth line
      Given a new scorer
      When the scorer is told of clears of 4, 0, 4, 0 lines
      And the scorer is shown
        """
        x---
        xxxx
        xxxx
        xxxx
        """
      Then the last piece earns 500 points

  @one-check
  Rule: Its bonuses are paid at the level before too

    Scenario: A combo
      Given a new scorer
      When the scorer is told of clears of 3, 0, 3, 0, 3, 1 lines
      Then the last piece earns 150 points

    Scenario: A back-to-back Tetris
      Given a new scorer
      When the scorer is told of clears of 4, 0, 4, 0, 4 lines
      Then the last piece earns 1200 points
