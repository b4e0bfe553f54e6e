from hyperburg.play.wording import result_text, whose


def test_a_player_named_you_gets_the_right_grammar():
    names = "You", "Rival"
    assert whose([0, 1], names, 1, "their") == "their and your"
    assert whose([1], names, 0) == "Rival's"
    assert [result_text([player], names) for player in (0, 1)] == ["You win", "Rival wins"]
