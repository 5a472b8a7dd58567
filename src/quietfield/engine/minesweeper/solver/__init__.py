"""The solver. docs/solver.md explains how its parts fit together."""
