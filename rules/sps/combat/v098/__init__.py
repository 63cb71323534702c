"""What SPS 0.9.8 does differently in a fight. All else follows 0.9.4."""
