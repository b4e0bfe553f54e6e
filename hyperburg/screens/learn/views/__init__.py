"""What the help says that depends on a world's kind of picture, and the one choice among them."""

from hyperburg.engine.rule_set import RuleSet
from hyperburg.screens.learn.views.cubes import CubeHelp
from hyperburg.screens.learn.views.land import LandHelp
from hyperburg.screens.learn.views.view_help import ViewHelp
from hyperburg.spaces.surface import Surface


def view_help_for(rules: RuleSet) -> ViewHelp:
    return LandHelp(rules) if isinstance(rules.space, Surface) else CubeHelp(rules)
