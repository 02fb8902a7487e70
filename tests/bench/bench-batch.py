"""Times a batch that skips a line of 200 MB, under a cap far too low to hold it."""

import re
import resource
import subprocess
import sys
from pathlib import Path

LINE_MEGABYTES = 200
CAP_BYTES = 50_000_000

with subprocess.Popen([sys.argv[1], "solve", "--batch"], stdin=subprocess.PIPE,
                      stdout=subprocess.PIPE) as process:
    resource.prlimit(process.pid, resource.RLIMIT_AS, (CAP_BYTES, CAP_BYTES))
    process.stdin.writelines([b"1 " * 500_000] * LINE_MEGABYTES + [b"\n2 3 6\n"])
    process.stdin.flush()
    answers = [process.stdout.readline().split(b"\t")[0] for _ in range(2)]
    if answers != [b"error", b"6"]:
        sys.exit(f"Wrong answers: {answers}")
    peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]

seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
print(f"Skipping a line of {LINE_MEGABYTES} MB: {seconds:.2f} s, peak {int(peak) / 1024:.1f} MB")
