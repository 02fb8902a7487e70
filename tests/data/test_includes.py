"""No circle of includes joins the modules of src, or its folders."""

import re
import unittest
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path, PurePosixPath

SOURCES = Path(__file__).resolve().parents[2] / "src"
INCLUDE = re.compile(r'^#include "(\w+/.+)"', re.MULTILINE)


def read_includes():
    """Returns each pair of a file and a header of the project that it includes."""
    return [(path.relative_to(SOURCES).as_posix(), header)
            for path in sorted(SOURCES.rglob("*.[ch]"))
            for header in INCLUDE.findall(path.read_text("utf-8"))]


def module_of(path):
    return str(PurePosixPath(path).with_suffix("")).removesuffix("-private")


def folder_of(path):
    return str(PurePosixPath(path).parent)


def find_circle(includes, group_of):
    """Returns some groups that include one another in a circle, or an empty list."""
    graph = defaultdict(set)
    for path, header in includes:
        if group_of(path) != group_of(header):
            graph[group_of(header)].add(group_of(path))
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1]
    return []


class IncludesTest(unittest.TestCase):
    def test_modules_form_no_circle(self):
        self.assertEqual(find_circle(read_includes(), module_of), [])

    def test_folders_form_no_circle(self):
        self.assertEqual(find_circle(read_includes(), folder_of), [])

    def test_rules_include_nothing_else(self):
        used = {folder_of(header) for path, header in read_includes()
                if folder_of(path) == "core/rules"}
        self.assertEqual(used, {"core/rules"})

    def test_a_circle_is_found(self):
        includes = [("a/x.c", "a/x.h"), ("a/x.c", "b/y.h"), ("b/y.c", "a/z.h")]
        self.assertEqual(find_circle(includes, module_of), [])
        self.assertEqual(set(find_circle(includes, folder_of)), {"a", "b"})
        self.assertEqual(set(find_circle([*includes, ("a/z.c", "a/x.h")], module_of)),
                         {"a/x", "b/y", "a/z"})
