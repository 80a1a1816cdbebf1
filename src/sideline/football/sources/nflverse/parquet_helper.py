"""The process that opens a Parquet file for `parquet`. Only the needed columns are read."""

import sys
from collections.abc import Iterator
from pathlib import Path

import msgspec
import polars as pl

from sideline.core.errors import LimitExceeded
from sideline.core.text import one_line
from sideline.football.sources.errors import BadSource
from sideline.football.sources.limits import check_cell, check_size
from sideline.football.sources.nflverse.columns import COLUMNS, check_columns, find_columns
from sideline.football.sources.nflverse.parquet import DAMAGED, Batch

_BATCH = 2000
_LEAST_BYTES_A_ROW = 8 * len(COLUMNS)


def batches(path: Path, limit: int) -> Iterator[Batch]:
    try:
        # A file's name is not a pattern, whatever brackets it holds.
        table = pl.scan_parquet(path, glob=False, hive_partitioning=False)
        places = find_columns(table.collect_schema().names())
        check_columns(places)
        check_size(table.select(pl.len()).collect().item() * _LEAST_BYTES_A_ROW, limit)
        needed = table.select(pl.nth(place).alias(column) for column, place in places.items())
        size = 0
        for rows in needed.collect().iter_slices(_BATCH):
            text = rows.select(pl.all().cast(pl.String).fill_null(""))
            for column, longest in (
                text.select(pl.all().str.len_bytes().max()).row(0, named=True).items()
            ):
                check_cell(longest, column)
            size += sum(text.select(pl.all().str.len_bytes().cast(pl.Int64).sum()).row(0))
            check_size(size, limit)
            yield Batch(text.select(pl.all().str.strip_chars()).to_dict(as_series=False))
    except (BadSource, LimitExceeded) as error:
        yield Batch(refusal=str(error), too_large=isinstance(error, LimitExceeded))
    except (pl.exceptions.PolarsError, OSError) as error:
        cause = one_line(str(error).partition("\n")[0])[:200]
        yield Batch(refusal=f"{DAMAGED}: {cause}")


if __name__ == "__main__":
    for batch in batches(Path(sys.argv[1]), int(sys.argv[2])):
        sys.stdout.buffer.write(msgspec.json.encode(batch) + b"\n")
