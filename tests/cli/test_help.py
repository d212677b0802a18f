import pytest


def test_a_misspelt_command_gets_a_suggestion(cli):
    run = cli("lights analyze")
    assert (run.code, "'analyse'" in run.err) == (2, True)


def test_help_shows_no_inequalities(cli):
    assert "<=" not in cli("hanoi check --help").out


@pytest.mark.parametrize("command", ["hanoi solve", "lights solve", "table", "explain"])
def test_output_has_the_same_short_name_everywhere(cli, command):
    assert "-o, --output" in cli(f"{command} --help").out
