import tabletop


def test_a_backup_of_a_library_in_use_opens_as_a_library(run, home):
    with tabletop.Library(home / "library.sqlite") as library:
        table = library.new("lava-dragon", ["Ada", "Ben"], seed=7)
        table.play(table.legal_moves()[0])
        ran = run("backup", "games.sqlite")
        assert (ran.status, ran.err) == (0, "")
        assert ran.out == f"games.sqlite: a checked copy of {home / 'library.sqlite'}.\n"
        with tabletop.Library("games.sqlite") as copy:
            assert copy.open(table.id).state == table.state


def test_with_nothing_saved_it_fails_and_says_where_it_looked(run, home):
    ran = run("backup", "games.sqlite")
    assert (ran.status, ran.out) == (1, "")
    assert str(home / "library.sqlite") in ran.err
