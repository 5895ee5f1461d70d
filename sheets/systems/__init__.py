"""The systems of play. Each is imported when it is first asked for, and none imports another."""

from importlib import import_module

from sheets.rules.system import System

SYSTEMS = ("core", "moves", "advantage", "cinematic", "schools", "skirmish")


def system(name: str) -> System:
    found: System = import_module(f"{__name__}.{name}").SYSTEM
    return found
