"""Rules with some changes, as a player makes them in the menu."""

from gin.engine.rules import Rules


def house(name="standard", **changes):
    rules = Rules(name)
    for rule, value in changes.items():
        assert hasattr(rules, rule), f"there is no rule called {rule}"
        setattr(rules, rule, value)
    return rules
