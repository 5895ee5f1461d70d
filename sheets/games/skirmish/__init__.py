"""Jedi units for a children's miniatures game. It is not D6, and has no duel."""

from sheets.games.game import UnitGame
from sheets.games.skirmish import play
from sheets.games.skirmish.pages import cards, prose, reference
from sheets.games.skirmish.schema import SkirmishRules

GAME = UnitGame[SkirmishRules](
    rules=SkirmishRules,
    shot=play.shot,
    play_example=play.play_example,
    reference=reference.reference,
    screen=reference.screen,
    tables=reference.tables,
    aids=reference.aids,
    cards=cards.cards,
    card_size=cards.CARD_SIZE,
    sheet=reference.sheet,
    how_it_plays=prose.how_it_plays,
    figures=prose.FIGURES,
)
