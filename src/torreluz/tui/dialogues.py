"""The two boxes that open over the game."""

from collections.abc import Iterable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import OptionList, Static

from torreluz.play import DIFFICULTIES
from torreluz.translation import Text, _


class Help(ModalScreen[None]):
    """The rules and the keys."""

    BINDINGS: ClassVar[list[BindingType]] = [("escape,question_mark,enter,space,q", "dismiss")]

    def __init__(self, rules: Iterable[Text], controls: Text) -> None:
        super().__init__()
        self._rules, self._controls = " ".join(map(str, rules)), str(controls)

    def compose(self) -> ComposeResult:
        keys = _(
            "U undo   Y redo   R restart   N new puzzle   Q quit\n"
            "H hint   S watch the solution, or stop   G show the goal"
        )
        with VerticalScroll(classes="box") as box:
            box.border_title, box.border_subtitle = _("Help"), _("Esc closes")
            yield Static(f"{self._rules}\n\n{self._controls}\n\n{keys}", markup=False)

    def on_click(self) -> None:
        self.dismiss()


class Difficulty(ModalScreen[str]):
    """Gives one of `DIFFICULTIES`, or nothing."""

    BINDINGS: ClassVar[list[BindingType]] = [("escape,q", "dismiss")]

    def compose(self) -> ComposeResult:
        choices = OptionList(_("Easy"), _("Medium"), _("Hard"), classes="box")
        choices.border_title, choices.border_subtitle = _("New puzzle"), _("Esc closes")
        yield choices

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(DIFFICULTIES[event.option_index])
