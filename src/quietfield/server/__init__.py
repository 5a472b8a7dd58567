"""The web server. Programs reach it through `quietfield serve` and its routes."""

__all__: list[str] = []
