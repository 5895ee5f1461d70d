"""A whole duel's odds as charts."""

from itertools import accumulate

from sheets.d6.duel import DuelOdds
from sheets.pages.blocks import Pillar, Pillars
from sheets.rules.text import percent


def figure(odds: DuelOdds, chance: float) -> str:
    return percent(chance, odds.exact)


def method(*odds: DuelOdds) -> str:
    trials = [each.solution.trials for each in odds if each.solution.trials]
    return f"Estimate, in %: {min(trials):,} simulated duels, within 1 point" if trials else "Exact, in %"


def mean_rounds(odds: DuelOdds) -> str:
    if odds.mean_rounds is None:
        return "no end"
    return f"{odds.mean_rounds:.1f}" if odds.exact else f"about {odds.mean_rounds:.1f}"


def lengths(odds: DuelOdds, bins: int = 10, width: int | None = None) -> dict[str, float]:
    """Return the spread of rounds, in runs wide enough for nineteen duels in twenty to fall before the last."""
    if width is None:
        ended = sum(odds.solution.rounds)
        most = next((n for n, so_far in enumerate(accumulate(odds.solution.rounds), 1) if so_far >= 0.95 * ended), 1)
        width = -(-most // (bins - 1))
    runs = {
        str(low) if width == 1 else f"{low}–{low + width - 1}": odds.lasts(low, low + width - 1)
        for low in range(1, (bins - 1) * width + 1, width)
    }
    return runs | {f"{(bins - 1) * width + 1}+": odds.lasts((bins - 1) * width + 1)}


def length_chart(odds: DuelOdds, height: float, bins: int = 10, width: int | None = None, top: float = 0) -> Pillars:
    """`top` is the chance that fills the height, where charts must share a scale."""
    spread = lengths(odds, bins, width)
    top = top or max(spread.values())
    return Pillars(
        [Pillar(label, height * chance / top, figure(odds, chance)) for label, chance in spread.items()],
        "Rounds",
        height,
    )
