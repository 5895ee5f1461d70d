from sheets.printing.blocks import Spot
from sheets.printing.documents import Page
from sheets.printing.views.d6.aids import aids_page, round_log, tokens
from sheets.systems.moves.effects import Guard, GuardByMargin, Limit
from sheets.systems.moves.schema import MovesRules


def aids(rules: MovesRules) -> list[Page]:
    effects = [each for move in rules.maneuvers.values() for each in (*move.you, *move.opponent)]
    lasting = (
        str(each.brief(rules).capitalized) for each in effects if isinstance(each, Limit | Guard | GuardByMargin)
    )
    own = [Spot("Disarmed"), *(Spot(text) for text in dict.fromkeys(lasting))]
    log = round_log(("Move", "Guard", "Result"), 10)
    return [aids_page(rules, "Take a token for each limit, and hand it back a round later.", log, tokens(rules, own))]
