"""Run a command, and print its start and end times and its peak memory in GB.

Usage: timed.py WORD...

A process passes its own peak memory on to those that it starts, so a small one must start it.
"""

import resource
import subprocess
import sys
import time

if __name__ == "__main__":
    started = time.time()
    subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
    print(started, time.time(), resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024 / 1e9)
