"""Tasks for the web app's workers, which must be able to import them."""

import os
import time


def without_end(progress):
    while True:
        progress(0.5)
        time.sleep(0.01)


def crash(progress):
    os._exit(1)
