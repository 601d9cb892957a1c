from annotations.vocabulary import vocabulary


def test_names_come_before_the_kinds_that_share_one():
    names = [name for name, _ in vocabulary().complete("Bal", "en")]
    assert names[0] == "ball"
    assert "balloon" in names[:4]


def test_a_homonym_is_offered_in_each_meaning():
    assert [entry.id for _, entry in vocabulary().complete("bat", "en")[:2]] == ["bat", "bat.sport"]
