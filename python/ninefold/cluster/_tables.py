"""What a worker makes of one partition."""

import re

import pyarrow as pa  # type: ignore[import-untyped]

from ninefold import Order, Status, batch

from ._folder import Output

_SURROGATE = re.compile("[\ud800-\udfff]")


def generated_table(seed: int, order: Order, rated: bool, span: range) -> pa.Table:
    made = batch.generate(len(span), seed=seed, skip=span.start, threads=1, **order)
    columns = {
        "puzzle": pa.array(batch.to_lines(made.puzzles), pa.string()),
        "solution": pa.array(batch.to_lines(made.solutions), pa.string()),
        "level": pa.array(batch.level(made.puzzles, threads=1).levels, pa.string()),
    }
    return pa.table(columns | (_rating_columns(batch.rate(made.puzzles, threads=1)) if rated else {}))


def rated_table(output: Output, span: range) -> pa.Table:
    lines = output.staged_lines(span)
    ratings, levels = batch.rate(lines, threads=1), batch.level(lines, threads=1).levels
    columns = {
        # Parquet holds UTF-8, which has no place for a lone surrogate.
        "puzzle": pa.array([_SURROGATE.sub("\N{REPLACEMENT CHARACTER}", line) for line in lines], pa.string()),
        "status": pa.array([Status(status).name.lower() for status in ratings.status.tolist()], pa.string()),
        "level": pa.array(levels, pa.string(), mask=ratings.status != Status.UNIQUE),
    }
    return pa.table(columns | _rating_columns(ratings))


def _rating_columns(ratings: batch.Rated) -> dict[str, pa.Array]:
    unrated = ratings.status != Status.UNIQUE
    return {
        "rating": pa.array(ratings.ratings, mask=unrated),
        "pearl": pa.array(ratings.pearls, mask=unrated),
        "diamond": pa.array(ratings.diamonds, mask=unrated),
        "technique": pa.array(ratings.techniques, pa.string(), mask=unrated),
    }
