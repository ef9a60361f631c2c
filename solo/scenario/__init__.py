"""YAML to frozen definitions, with positions and problems. Internal."""
