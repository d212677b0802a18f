"""The messages that Click looks up in our catalogue, listed so that extraction finds them."""

from torreluz.translation import Plural, Text

MESSAGES = (
    Text("Usage:"),
    Text("Options"),
    Text("Commands"),
    Text("required"),
    Text("default: {default}"),
    Text("Missing argument"),
    Text("Missing command."),
    Text("Missing option"),
    Text("No such command {name!r}."),
    Text("No such option {name!r}."),
    Text("Option {name!r} does not take a value."),
    Text("Invalid value for {param_hint}: {message}"),
    Text("Invalid value: {message}"),
    Text("{value!r} is not a valid {number_type}."),
    Text("{value} is not in the range {range}."),
    Text("{name} {filename!r} is a directory."),
    Text("{name} {filename!r} is a file."),
    Plural("Did you mean {possibility}?", "(Did you mean one of: {possibilities}?)", 1),
    Plural("Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})", 1),
    Plural(
        "Option {name!r} requires an argument.", "Option {name!r} requires {nargs} arguments.", 1
    ),
    Plural("{value!r} is not {choice}.", "{value!r} is not one of {choices}.", 1),
)
