import io

import pytest

from sideline.core.text import decode_parts, decode_text

NAMES = ["plain", "Père's", "Ñandú", "“Hail Mary”", "€5", "naïve×2", "72° F", "Grüße"]
ENCODINGS = ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_one_odd_letter_reads_true_however_it_was_saved(encoding):
    for name in NAMES + ["🏈", "★ Star ★", "Привет", "橄榄球"] * (encoding != "cp1252"):
        for odd_or_even in ("", "s"):
            text = f'[[card]]\nname = "{name}{odd_or_even}"\neffect = "draw"\ncopies = 9'
            assert decode_text(text.replace("\n", "\r\n").encode(encoding)) == text


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_long_file_keeps_an_accent_in_its_last_line(encoding, line_end):
    text = "1,(15:00) A pass to the left for 3 yards\n" * 500 + "2,P.Garçon runs for 4\n"
    data = text.replace("\n", line_end).encode(encoding)
    parts = list(decode_parts(io.BytesIO(data), data[:4096], 1000))
    assert "".join(parts) == text
    assert len(parts) > 10 and all(part.endswith("\n") for part in parts)
