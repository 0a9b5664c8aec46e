Feature: Sample

  Scenario: One character is its own mirror image
    When I mirror the sample picture
      """
      a
      """
    Then the mirrored sample picture is
      """
      a
      """

  Scenario: A row is turned left to right
    When I mirror the sample picture
      """
      ab.
      """
    Then the mirrored sample picture is
      """
      .ba
      """

  Scenario: The rows keep their order
    When I mirror the sample picture
      """
      ab.
      c..
      """
    Then the mirrored sample picture is
      """
      .ba
      ..c
      """
