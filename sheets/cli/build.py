from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from sheets.cli.options import ForceOption, FormOption, PaperOption, StrictOption, WildDieOption
from sheets.loading.problems import Report, WrongCall


def build(
    folder: Annotated[Path | None, Argument(help="A group's folder. Default: the one you are in, if any.")] = None,
    rules: Annotated[str | None, Option("--rules", metavar="ID|FILE", help="Only this rule set.")] = None,
    wild_die: WildDieOption = None,
    paper: PaperOption = None,
    output: Annotated[Path | None, Option("--output", "-o", metavar="FOLDER", help="Default: output/.")] = None,
    form: FormOption = None,
    force: ForceOption = False,
    strict: StrictOption = False,
) -> None:
    """Everything that a group asks for; with no group, the bundled library."""
    from sheets.cli.inputs import go_on
    from sheets.cli.printer import output_folder, print_all
    from sheets.cli.terminal import tell
    from sheets.loading.group import GROUP_FILE, find_group
    from sheets.printing.book.make import check_chapters
    from sheets.printing.plan import plan_build
    from sheets.rules.text import count
    from sheets.validation.checked import Checked
    from sheets.validation.wanted import wanted

    if folder and not (folder / GROUP_FILE).is_file():
        raise WrongCall(f"{folder} holds no {GROUP_FILE}", "Name a group's folder, or none for the bundled library.")
    checked = Checked(find_group(folder or Path.cwd()), Report(strict), wild_die)
    casts = wanted(checked, rules)
    _ = checked.livery
    if "book" in checked.library.group.print:
        check_chapters(checked)
    go_on(checked.report)
    library, suffix = checked.library, str(form or "pdf")
    jobs = plan_build(checked, casts, output or output_folder(library), suffix, paper)
    print_all(jobs, suffix, force, strict)
    tell(f"Wrote {count(len(jobs), 'file')}.")
