Feature: Minesweeper

  In a field, * is a mine and . is a safe cell. Solving it replaces each safe
  cell with the number of mines among its eight neighbours.

  The counting comes first. Reading and printing text come last.
  Every line of an input or an output below ends in a newline.

  Rule: Each safe cell shows the number of mines around it

    Scenario: A lone safe cell shows 0
      Given the field
        """
        .
        """
      When I solve the field
      Then the solved field is
        """
        0
        """

    Scenario: A mine stays a mine
      Given the field
        """
        *
        """
      When I solve the field
      Then the solved field is
        """
        *
        """

    Scenario: Every cell of a row is solved
      Given the field
        """
        ...
        """
      When I solve the field
      Then the solved field is
        """
        000
        """

    Scenario: A mine counts for the cell to its right
      Given the field
        """
        *..
        """
      When I solve the field
      Then the solved field is
        """
        *10
        """

    Scenario: A mine counts for the cell to its left
      Given the field
        """
        ..*
        """
      When I solve the field
      Then the solved field is
        """
        01*
        """

    Scenario: Mines on both sides add up
      Given the field
        """
        *.*
        """
      When I solve the field
      Then the solved field is
        """
        *2*
        """

    Scenario: A mine behind another is not counted
      Given the field
        """
        .**.
        """
      When I solve the field
      Then the solved field is
        """
        1**1
        """

    Scenario: Every row of a field is solved
      Given the field
        """
        .
        .
        """
      When I solve the field
      Then the solved field is
        """
        0
        0
        """

    Scenario: A mine counts for the cell below it
      Given the field
        """
        *
        .
        .
        """
      When I solve the field
      Then the solved field is
        """
        *
        1
        0
        """

    Scenario: A mine counts for the cell above it
      Given the field
        """
        .
        .
        *
        """
      When I solve the field
      Then the solved field is
        """
        0
        1
        *
        """

    Scenario: A mine counts across its corners
      Given the field
        """
        ...
        .*.
        ...
        """
      When I solve the field
      Then the solved field is
        """
        111
        1*1
        111
        """

    Scenario: A row does not run on into the next
      Given the field
        """
        *..
        ...
        ..*
        """
      When I solve the field
      Then the solved field is
        """
        *10
        121
        01*
        """

    Scenario: A cell can have eight mines around it
      Given the field
        """
        ***
        *.*
        ***
        """
      When I solve the field
      Then the solved field is
        """
        ***
        *8*
        ***
        """

    Scenario: Solving a field leaves the given rows as they were
      Given the field
        """
        **...
        .....
        .*...
        """
      When I solve the field
      Then the solved field is
        """
        **100
        33200
        1*100
        """
      And the field is unchanged

  Rule: An input holds fields, each under a header with its size

    Scenario: A field is read without its header
      Given the minesweeper input
        """
        3 5
        **...
        .....
        .*...
        0 0
        """
      When I parse the input
      Then the parsed fields are
        """
        **...
        .....
        .*...
        """

    Scenario: Each header starts a new field
      Given the minesweeper input
        """
        2 2
        *.
        ..
        1 2
        .*
        0 0
        """
      When I parse the input
      Then the parsed fields are
        """
        *.
        ..

        .*
        """

    Scenario: A size can have more than one digit
      Given the minesweeper input
        """
        10 12
        *...........
        .*..........
        ..*.........
        ...*........
        ....*.......
        .....*......
        ......*.....
        .......*....
        ........*...
        .........*..
        0 0
        """
      When I parse the input
      Then the parsed fields are
        """
        *...........
        .*..........
        ..*.........
        ...*........
        ....*.......
        .....*......
        ......*.....
        .......*....
        ........*...
        .........*..
        """

    Scenario: The line 0 0 ends the input
      Given the minesweeper input
        """
        1 1
        *
        0 0
        1 1
        .
        """
      When I parse the input
      Then the parsed fields are
        """
        *
        """

  Rule: The output numbers the solved fields

    Scenario: A solved field is printed under its number
      Given the minesweeper input
        """
        1 2
        *.
        0 0
        """
      When I solve the input
      Then the minesweeper output is
        """
        Field #1:
        *1
        """

    Scenario: An empty line goes only between fields
      Given the minesweeper input
        """
        4 4
        *...
        ....
        .*..
        ....
        3 5
        **...
        .....
        .*...
        0 0
        """
      When I solve the input
      Then the minesweeper output is
        """
        Field #1:
        *100
        2210
        1*10
        1110

        Field #2:
        **100
        33200
        1*100
        """

    Scenario: No fields give no output
      Given the minesweeper input
        """
        0 0
        """
      And the input is saved with no final newline
      When I solve the input
      Then the minesweeper output is empty

    Scenario: Every input starts afresh
      Given the minesweeper input
        """
        2 1
        *
        .
        0 0
        """
      And I solve the input
      And the minesweeper input
        """
        1 1
        .
        0 0
        """
      When I solve the input
      Then the minesweeper output is
        """
        Field #1:
        0
        """

  Rule: The way in which an input was saved does not matter

    @stretch
    Scenario: Lines may end in CRLF
      Given the minesweeper input
        """
        2 2
        *.
        ..
        0 0
        """
      And the input is saved with CRLF line ends
      When I solve the input
      Then the minesweeper output is
        """
        Field #1:
        *1
        11
        """

    @stretch
    Scenario: A byte order mark is ignored
      Given the minesweeper input
        """
        2 2
        *.
        ..
        0 0
        """
      And the input is saved with a byte order mark
      When I solve the input
      Then the minesweeper output is
        """
        Field #1:
        *1
        11
        """

    @stretch
    Scenario: Trailing spaces are ignored
      Given the minesweeper input
        """
        2 2
        *.
        ..
        0 0
        """
      And the input is saved with trailing spaces
      When I solve the input
      Then the minesweeper output is
        """
        Field #1:
        *1
        11
        """

    @stretch
    Scenario: Empty lines are ignored
      Given the minesweeper input
        """

        2 2

        *.

        ..


        1 1
        *

        0 0
        """
      When I solve the input
      Then the minesweeper output is
        """
        Field #1:
        *1
        11

        Field #2:
        *
        """

  @one-check @stretch
  Rule: The closing 0 0 may be missing

    Scenario: The input ends after the last row
      Given the minesweeper input
        """
        2 2
        *.
        ..
        """
      When I solve the input
      Then the minesweeper output is
        """
        Field #1:
        *1
        11
        """

    Scenario: The last row has no newline either
      Given the minesweeper input
        """
        2 2
        *.
        ..
        """
      And the input is saved with no final newline
      When I solve the input
      Then the minesweeper output is
        """
        Field #1:
        *1
        11
        """

    Scenario: The input after it starts afresh
      Given the minesweeper input
        """
        2 2
        *.
        ..
        """
      And I solve the input
      And the minesweeper input
        """
        2 2
        *.
        ..
        """
      And the input is saved with no final newline
      When I solve the input
      Then the minesweeper output is
        """
        Field #1:
        *1
        11
        """

  @one-check @stretch
  Rule: A bad header is refused

    Scenario: A header of two numbers is accepted
      Given the minesweeper input
        """
        1 2
        *.
        0 0
        """
      When I solve the input
      Then the minesweeper output is
        """
        Field #1:
        *1
        """

    Scenario Outline: A header with <fault> is refused
      Given the minesweeper input
        """
        <header>
        *.
        0 0
        """
      When I solve the input
      Then that is refused

      Examples:
        | fault             | header |
        | a word            | 1 two  |
        | one number        | 1      |
        | three numbers     | 1 2 3  |
        | a negative number | -1 2   |

  @one-check @stretch
  Rule: A missing row is refused

    Scenario: A field with all its rows is accepted
      Given the minesweeper input
        """
        1 2
        *.
        0 0
        """
      When I solve the input
      Then the minesweeper output is
        """
        Field #1:
        *1
        """

    Scenario: A field that the closing 0 0 cuts short is refused
      Given the minesweeper input
        """
        2 2
        *.
        0 0
        """
      When I solve the input
      Then that is refused

    Scenario: A field that the end of the input cuts short is refused
      Given the minesweeper input
        """
        2 2
        *.
        """
      When I solve the input
      Then that is refused

  @one-check @stretch
  Rule: A row of the wrong length is refused

    Scenario: A row as long as the header says is accepted
      Given the minesweeper input
        """
        1 2
        *.
        0 0
        """
      When I solve the input
      Then the minesweeper output is
        """
        Field #1:
        *1
        """

    Scenario: A short row is refused
      Given the minesweeper input
        """
        1 2
        *
        0 0
        """
      When I solve the input
      Then that is refused

    Scenario: A long row is refused, after a good one too
      Given the minesweeper input
        """
        2 2
        *.
        ...
        0 0
        """
      When I solve the input
      Then that is refused

  @one-check @stretch
  Rule: A character other than a mine or a safe cell is refused

    Scenario: A mine and a safe cell are accepted
      Given the minesweeper input
        """
        1 2
        *.
        0 0
        """
      When I solve the input
      Then the minesweeper output is
        """
        Field #1:
        *1
        """

    Scenario: A letter is refused
      Given the minesweeper input
        """
        1 2
        *x
        0 0
        """
      When I solve the input
      Then that is refused
