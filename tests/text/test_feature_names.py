from hyperburg.core.rules import RULE_SETS
from hyperburg.text.feature_names import feature_name


def test_every_terrain_has_its_own_name_for_each_kind_of_owner():
    terrains = {kind.terrain for rules in RULE_SETS.values() for kind in rules.kinds}
    owners = [(), (0,), (1,), (0, 1)]
    names = {
        feature_name(terrain, holders, ["Ann", "Bo"], you=0)
        for terrain in terrains
        for holders in owners
    }
    assert len(names) == len(terrains) * len(owners)
