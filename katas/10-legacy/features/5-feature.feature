@stage:feature
Feature: T-spins

  @one-check
  Rule: A T-spin has its own name and points

    Scenario: One line
      Given a new scorer
      When the scorer is shown, after a T-spin
        """
        -x--
        xxxx
        """
      Then the scorer's report is
        """
        T-spin Single: 800
        Score 800, lines 1, level 1
        """

    Scenario: Two lines
      Given a new scorer
      When the scorer is shown, after a T-spin
        """
        x---
        xxxx
        xxxx
        """
      Then the scorer's report is
        """
        T-spin Double: 1200
        Score 1200, lines 2, level 1
        """

    Scenario: Three lines, at level 2
      Given the global start level is set to 2
      And a new scorer
      When the scorer is shown, after a T-spin
        """
        x---
        xxxx
        xxxx
        xxxx
        """
      Then the scorer's report is
        """
        T-spin Triple: 3200
        Score 3200, lines 3, level 2
        """

  @one-check
  Rule: A T-spin that clears nothing is paid too

    Scenario: At level 2
      Given the global start level is set to 2
      And a new scorer
      When the scorer is shown, after a T-spin
        """
        xxx-
        -x--
        """
      Then the scorer's report is
        """
        T-spin: 800
        Score 800, lines 0, level 2
        """

    Scenario: Ten lines past the highest level
      Given the global start level is set to 15
      And a new scorer
      When the scorer is told of clears of 3, 3, 4 lines
      And the scorer is told of a T-spin of 0 lines
      Then the last piece earns 6000 points

    Scenario: It ends a combo
      Given a new scorer
      When the scorer is told of clears of 1 line
      And the scorer is told of a T-spin of 0 lines
      And the scorer is told of clears of 1 line
      Then the last piece earns 100 points

  @one-check
  Rule: T-spins that clear can be back-to-back

    Scenario: After a Tetris
      Given a new scorer
      When the scorer is told of clears of 4, 0 lines
      And the scorer is told of a T-spin of 1 line
      Then the scorer's report is
        """
        Tetris: 800
        Back-to-back T-spin Single: 1200
        Score 2000, lines 5, level 1
        """

    Scenario: Before a Tetris
      Given a new scorer
      When the scorer is told of a T-spin of 1 line
      And the scorer is told of clears of 0, 4 lines
      Then the last piece earns 1200 points

    Scenario: Not with a plain clear between
      Given a new scorer
      When the scorer is told of a T-spin of 1 line
      And the scorer is told of clears of 1, 0 lines
      And the scorer is told of a T-spin of 1 line
      Then the last piece earns 800 points

  @one-check
  Rule: A T-spin that clears nothing has no part in back-to-back

    Scenario: It gets no bonus
      Given a new scorer
      When the scorer is told of clears of 4 lines
      And the scorer is told of a T-spin of 0 lines
      Then the last piece earns 400 points

    Scenario: It does not start one
      Given a new scorer
      When the scorer is told of a T-spin of 0 lines
      And the scorer is told of clears of 4 lines
      Then the last piece earns 800 points

    Scenario: It does not end one
      Given a new scorer
      When the scorer is told of clears of 4 lines
      And the scorer is told of a T-spin of 0 lines
      And the scorer is told of clears of 4 lines
      Then the last piece earns 1200 points

  @one-check
  Rule: A T-spin gets the other bonuses as any clear does

    Scenario: A combo and an all clear
      Given a new scorer
      When the scorer is told of clears of 1 line
      And the scorer is shown, after a T-spin
        """
        xxxx
        xxxx
        """
      Then the scorer's report is
        """
        Single: 100
        T-spin Double, combo 1, all clear: 2250
        Score 2350, lines 3, level 1
        """
