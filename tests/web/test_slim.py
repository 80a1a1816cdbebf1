import pytest

from sideline.web.slim import slim


def test_comments_and_indents_go_and_each_line_keeps_its_number():
    written = b"// Why.\n/**\n * @param {string} a\n */\nfunction f(a) {\n  return a;\n}\n"
    assert slim(written, ".js") == b"\n\n\n\nfunction f(a) {\nreturn a;\n}\n"


@pytest.mark.parametrize(
    "line",
    [
        b'const svg = "http://www.w3.org/2000/svg";',
        b"/** @type {any} */ (event).stop(/* now */);",
        b"/* One. */ run();\n* 2; /* Two. */",
    ],
)
def test_a_line_with_code_on_it_is_left_whole(line):
    assert slim(line, ".js") == line


def test_other_files_are_sent_as_they_are():
    assert slim(b"  // clip", ".mp4") == b"  // clip"
