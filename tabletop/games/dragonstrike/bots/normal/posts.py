"""Which monsters stand guard, and which would rather talk. This reads the Dragon Master's pages."""

from tabletop.games.dragonstrike.bots.normal.charts import round_figure
from tabletop.games.dragonstrike.content.adventure import QuestItem
from tabletop.games.dragonstrike.content.goals import Learn, Speak
from tabletop.games.dragonstrike.content.grid import Square, distance
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.rules import goals
from tabletop.games.dragonstrike.space.layout import layout_of
from tabletop.games.dragonstrike.state import View

LEASH = 6
"""How far from its post a guard will strike."""
_WARD = 3
"""A monster that is placed this near to a prize or a captive is there to guard it."""


def post_of(view: View, monster: Figure) -> Square | None:
    """Where it stands guard, until it is hurt, a hero comes near, or there is nothing to guard."""
    known, secrets = view.known, view.secrets
    dossier = secrets.dossier(monster.name) if secrets else None
    if secrets is None or dossier is None or monster.kind == "darkfyre" or _is_hurt(monster):
        return None
    post, region = dossier.square, layout_of(known).region(monster.square)
    intruders = (f.square for f in known.party)
    if known.goal_met or any(distance(at, post) <= LEASH and at in region for at in intruders):
        return None
    wards = [figure.square for figure in known.in_play if figure.captive]
    wards += (thing.square for thing in known.fixtures if thing.blows)
    wards += (
        stash.square
        for stash in (*secrets.chests, *secrets.caches)
        if any(isinstance(treasure, QuestItem) for treasure in stash.holds.named)
    )
    has_a_part = any(goals.hangs_on(goal, dossier) for goal in secrets.goals)
    return post if has_a_part or any(distance(at, post) <= _WARD for at in wards) else None


def parleys(view: View, monster: Figure, just_met: bool) -> bool:
    """Whether it waits to be questioned: for one turn, or for good if the goal hangs on that."""
    known, secrets = view.known, view.secrets
    dossier = secrets.dossier(monster.name) if secrets else None
    if secrets is None or dossier is None or not dossier.topics or monster.kind == "darkfyre":
        return False
    beside = round_figure(layout_of(known), monster)
    is_crowded = any(hero.in_play and hero.square in beside for hero in known.heroes)
    if monster.questioned or is_crowded or _is_hurt(monster):
        return False
    wanted = (goal.subject for goal in secrets.goals if isinstance(goal, Learn | Speak))
    is_witness = any(dossier.knows(subject) and not known.has_heard(subject) for subject in wanted)
    return is_witness or (just_met and not dossier.lies)


def _is_hurt(monster: Figure) -> bool:
    return monster.hit_points < monster.full_hit_points
