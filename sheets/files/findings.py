from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from sheets.d6.findings import Finding
from sheets.files.nodes import Node
from sheets.files.rulesets import LoadedRules
from sheets.problems import Place, Report


def report_all(findings: Iterable[Finding], loaded: LoadedRules, report: Report) -> None:
    for severity, code, paths, message, hint in findings:
        if code not in loaded.rules.silence:
            places: list[Place] = [loaded.node.at(*path).start for path in paths]
            own = (each for each in places if each.file and each.file.resolve() != loaded.files[0])
            # A bundled file is not the user's to mend, so what their changes did to it is told at their own.
            ours = loaded.node.at(paths[0][0]).start if len(loaded.files) > 1 and severity != "note" else places[0]
            report.add(severity, code, next(own, ours), message, hint)


def near_misses(rules: Node) -> Iterator[Finding]:
    """A mistyped id, given enough keys, would pass for a new entry."""
    for section, entries in rules.entries.items():
        for name, entry in entries.entries.items():
            for close in get_close_matches(name, entry.new_among, n=1, cutoff=0.88) if section != "rulings" else ():
                message, hint = f"`{name}` is added as something new", f"Did you mean to change `{close}`?"
                yield Finding("warning", "near-miss", ((section, name),), message, hint)
