"""Click's commands and options, made to load late, speak two languages and refuse alike."""

import gettext
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any, TypeVar

import click

from torreluz.cli.output import Record, error_record, refuse
from torreluz.errors import Error, InputError, LimitReached
from torreluz.limits import TIME_LIMIT
from torreluz.translation import CATALOGUES, DOMAIN, LANGUAGES, Text, _, speaking

Function = TypeVar("Function", bound=Callable[..., Any])


class Option(click.Option):
    """An option whose help is translated when it is shown."""

    def __init__(self, *args: Any, text: Text, **settings: Any) -> None:
        super().__init__(*args, **settings)
        self.text = text

    def get_help_record(self, ctx: click.Context) -> tuple[str, str] | None:
        self.help = str(self.text)
        return super().get_help_record(ctx)


class _Translated(click.Command):
    """Help in the reader's language, and the --lang option that chooses it."""

    def __init__(self, name: str, text: Text, **settings: Any) -> None:
        super().__init__(name, context_settings={"help_option_names": ["-h", "--help"]}, **settings)
        self.text = text
        self.params.append(
            Option(
                ["--lang"],
                type=click.Choice(LANGUAGES),
                expose_value=False,
                text=Text("The language of messages. The default follows the locale."),
            )
        )

    def get_short_help_str(self, limit: int = 45) -> str:
        return str(self.text).partition("\n")[0]

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        self.options_metavar = _("[OPTIONS]")
        self.subcommand_metavar = _("COMMAND [ARGS]...")
        return super().collect_usage_pieces(ctx)

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        self.help = str(self.text)
        if help_option := self.get_help_option(ctx):
            help_option.help = _("Show this help.")
        super().format_help(ctx, formatter)


class Command(_Translated):
    """A command that returns its exit code, and ends any `Error` with one message."""

    def __init__(
        self, name: str, refusal: Callable[[Error], Record] = error_record, **settings: Any
    ) -> None:
        super().__init__(name, **settings)
        self.refusal = refusal

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta["json"] = "--json" in args
        with self._refusing(ctx):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with self._refusing(ctx):
            code = super().invoke(ctx)
            sys.stdout.flush()
            return code

    @contextmanager
    def _refusing(self, ctx: click.Context) -> Iterator[None]:
        try:
            yield
        except BrokenPipeError:
            raise
        except (Error, click.UsageError, MemoryError, OSError) as failure:
            error = _as_error(failure, ctx)
            ctx.exit(refuse(error, self.refusal(error) if ctx.meta["json"] else None))


class Group(_Translated, click.Group):
    """Subcommands given as "module:name", imported only when used so that start-up stays short."""

    def __init__(self, name: str, text: Text, /, **members: "str | Group") -> None:
        super().__init__(name, text)
        self.members = members

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.members)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        member = self.members.get(cmd_name)
        if not isinstance(member, str):
            return member
        module, name = member.split(":")
        found: click.Command = getattr(import_module(f"torreluz.cli.{module}"), name)
        return found


def command(name: str, text: Text, **settings: Any) -> Callable[[Callable[..., Any]], Command]:
    """Declare a subcommand. The first line of `text` is its summary in the list of commands."""
    return click.command(name, cls=Command, text=text, **settings)


def option(*names: str, text: Text, **settings: Any) -> Callable[[Function], Function]:
    """Declare an option."""
    return click.option(*names, cls=Option, text=text, **settings)


def options(*declarations: Callable[[Any], Any]) -> Callable[[Function], Function]:
    """Several options as one decorator."""

    def declare(function: Function) -> Function:
        for declaration in reversed(declarations):
            function = declaration(function)
        return function

    return declare


json_option = option("--json", "as_json", is_flag=True, text=Text("Print JSON, a line per input."))


def time_limit_option(default: float = TIME_LIMIT) -> Callable[[Function], Function]:
    """The --time-limit option."""
    return option(
        "--time-limit",
        type=float,
        default=default,
        metavar="SECONDS",
        text=Text(
            "Stop searching after this long (0: never). Default: {seconds:n}.", seconds=default
        ),
    )


def given(name: str) -> bool:
    """Whether the user typed the parameter called `name`, rather than leaving its default."""
    source = click.get_current_context().get_parameter_source(name)
    return source is click.core.ParameterSource.COMMANDLINE


def exclusive(*flags: str) -> None:
    """Refuse the command line if it holds more than one of these options."""
    parameters = click.get_current_context().command.params
    typed = [f for f in flags for p in parameters if f in p.opts and p.name and given(p.name)]
    if len(typed) > 1:
        raise InputError(
            "conflicting-options",
            Text(
                "{first} and {second} cannot be used together. Leave one out.",
                first=typed[0],
                second=typed[1],
            ),
        )


@contextmanager
def speaking_everywhere(code: str) -> Iterator[None]:
    """Like `speaking`, and for Click's own messages too, which use gettext's global domain."""
    gettext.bindtextdomain(DOMAIN, CATALOGUES)
    gettext.textdomain(DOMAIN)
    before = os.environ.get("LANGUAGE")
    os.environ["LANGUAGE"] = code
    try:
        with speaking(code):
            yield
    finally:
        del os.environ["LANGUAGE"]
        if before is not None:
            os.environ["LANGUAGE"] = before


class _UsageProblem(Text):
    """Click's complaint. It arrives already translated, so JSON gets a fixed English line."""

    def english(self) -> str:
        return "The command line is not valid; standard error says why."


def _as_error(failure: Exception, ctx: click.Context) -> Error:
    if isinstance(failure, Error):
        return failure
    if isinstance(failure, click.UsageError):
        problem = failure.format_message()
        advice = Text("See '{command} --help'.", command=ctx.command_path)
        return InputError("usage", _UsageProblem("{cause} {cure}", cause=problem, cure=advice))
    if isinstance(failure, OSError):
        from torreluz.files import system_cause

        return InputError(
            "system", Text("The system refused: {cause}.", cause=system_cause(failure))
        )
    return LimitReached(
        "out-of-memory", Text("Memory ran out. Try a smaller puzzle or a larger machine.")
    )
