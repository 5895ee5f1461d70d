import re

from helpers import commands, run


def test_no_help_page_names_a_python_type():
    for words, _ in commands():
        page = run(f"{words.removeprefix('sheets')} --help").stdout
        assert "--help" in page
        assert not re.findall(r"<[\w |]+>?", page), words
