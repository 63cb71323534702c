"""The editions that rules are declared for."""

SPS_094 = "sps-0.9.4"
SPS_098 = "sps-0.9.8"
SHATTERED_131 = "shattered-1.3.1"
SHATTERED_336 = "shattered-3.3.6"

SPS = (SPS_094, SPS_098)
SHATTERED = (SHATTERED_131, SHATTERED_336)

# Only this edition's documents write out formulas; elsewhere every rule runs on the code basis.
DOCUMENTED = frozenset({SPS_094})
