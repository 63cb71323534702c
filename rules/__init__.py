"""The games' formulas as typed functions that show their work.

>>> import rules
>>> rules.run("sps-0.9.4", "ring-of-force", upgrade=10).result["max"]
84
"""

import importlib
import pkgutil

from rules.engine import Answer, InputError, Rule, rules_for, run

__all__ = ["Answer", "InputError", "Rule", "rules_for", "run"]

# A rule registers itself when its module is imported, so a new one needs no second edit.
for _module in pkgutil.walk_packages(__path__, f"{__name__}."):
    importlib.import_module(_module.name)
