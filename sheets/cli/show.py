"""`sheets show`."""

from typing import Annotated

from typer import Argument

from sheets.cli import terminal
from sheets.cli.options import RulesOption
from sheets.loading.problems import WrongCall


def show(
    path: Annotated[str, Argument(help="Keys with dots between, such as maneuvers.low-swing. Default: all.")] = "",
    rules: RulesOption = None,
) -> None:
    """The rules as they now stand, in the form that house rules take. Copy what you want to change."""
    from sheets.cli.inputs import read_inputs
    from sheets.loading.export import as_yaml
    from sheets.loading.models import SET_BY_US
    from sheets.rules.schema import suggest

    checked = read_inputs(rules, None).checked
    loaded = checked.loaded_rules(checked.rules_file(rules))
    assert loaded
    node, keys = loaded.node, list[str]()
    for step in filter(None, path.split(".")):
        known = [key for key in node.entries if keys or key not in SET_BY_US]
        found = node.child(step) or node.child(loaded.rules.id_for(step))
        if not found:
            raise WrongCall(f"there is no `{step}` here", suggest(step, known) if known else "End the path sooner.")
        node, keys = found, [*keys, found.key]
    data = node.plain() if keys else {key: each for key, each in node.plain().items() if key not in SET_BY_US}
    for key in reversed(keys):
        data = {key: data}
    terminal.show(as_yaml(data).rstrip())
