"""Cards, sheets and exact odds for lightsaber duels. The `sheets` command is the interface; the modules are private."""

__version__ = "0.1.0"
__all__ = ["__version__"]
