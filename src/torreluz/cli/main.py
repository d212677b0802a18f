"""The `torreluz` command: which module holds each subcommand, and how a run ends."""

import os
import sys
from collections.abc import Sequence
from typing import NoReturn

import click

from torreluz import __version__
from torreluz.cli.commands import Group, Option, speaking_everywhere
from torreluz.cli.output import Exit, note
from torreluz.translation import LANGUAGES, Text, locale_language

hanoi = Group(
    "hanoi",
    Text("The Tower of Hanoi and its variants."),
    solve="hanoi_solve:solve",
    hint="hanoi_solve:hint",
    at="hanoi_solve:at",
    locate="hanoi_solve:locate",
    tour="hanoi_solve:tour",
    check="check:check_hanoi",
    generate="generate:generate_hanoi",
    draw="draw:draw_hanoi",
    play="play:play_hanoi",
)
lights = Group(
    "lights",
    Text("Lights Out and its variants."),
    solve="lights_solve:solve",
    hint="lights_solve:hint",
    analyse="lights_analyse:analyse",
    check="check:check_lights",
    generate="generate:generate_lights",
    draw="draw:draw_lights",
    play="play:play_lights",
)
torreluz = Group(
    "torreluz",
    Text(
        "Shortest solutions for the Tower of Hanoi and Lights Out, and how each is known.\n\n"
        "\b\n"
        "Examples:\n"
        "  torreluz hanoi solve 3\n"
        "  torreluz lights solve 11100/01010/10111/11011/10011\n"
        "  torreluz serve"
    ),
    hanoi=hanoi,
    lights=lights,
    explain="explain:explain",
    grade="grade:grade",
    table="table:table",
    serve="serve:serve",
    site="site:site",
)
click.version_option(
    __version__, message="torreluz %(version)s", cls=Option, text=Text("Show the version.")
)(torreluz)


def main() -> NoReturn:
    """The console script."""
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):  # an old console must not crash on a symbol
            stream.reconfigure(errors="replace")
    code = run(sys.argv[1:])
    try:
        sys.stdout.flush()
    except OSError:  # already reported; stop Python from reporting it again on its way out
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    sys.exit(code)


def run(arguments: Sequence[str]) -> int:
    """Run one command line and return its exit code."""
    with speaking_everywhere(_language_in(arguments)):
        try:
            with torreluz.make_context("torreluz", list(arguments)) as context:
                return int(torreluz.invoke(context) or Exit.SOLVED)
        except click.exceptions.Exit as end:
            return end.exit_code
        except click.ClickException as error:
            error.show()
            return Exit.REFUSED
        except BrokenPipeError:
            return Exit.PIPE_CLOSED
        except (KeyboardInterrupt, click.Abort):
            note(Text("Interrupted."))
            return Exit.INTERRUPTED


def _language_in(arguments: Sequence[str]) -> str:
    """Read --lang ahead of Click, which may have to print help or an error before it gets there."""
    chosen = locale_language()
    for word, following in zip(arguments, [*arguments[1:], ""], strict=False):
        for code in LANGUAGES:
            if word == f"--lang={code}" or (word, following) == ("--lang", code):
                chosen = code
    return chosen
