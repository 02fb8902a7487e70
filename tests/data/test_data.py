import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
MARKED = re.compile(r'translatable="yes"|\b(_|N_|C_|NC_|ngettext) \(')


def output_of(*command):
    done = subprocess.run(command, capture_output=True, text=True,
                          env={**os.environ, "LC_ALL": "C.UTF-8"})
    return done.returncode, done.stdout + done.stderr


class DataTest(unittest.TestCase):
    @unittest.skipUnless(shutil.which("desktop-file-validate"), "needs desktop-file-utils")
    def test_desktop_file(self):
        self.assertEqual(output_of("desktop-file-validate", os.environ["DESKTOP_FILE"]), (0, ""))

    @unittest.skipUnless(shutil.which("appstreamcli"), "needs AppStream")
    def test_metainfo(self):
        _, report = output_of("appstreamcli", "validate", "--no-net", os.environ["METAINFO_FILE"])
        # The project has no public address to give.
        faults = [line for line in re.findall(r"^[EW]: .*", report, re.MULTILINE)
                  if "url-homepage-missing" not in line]
        self.assertIn("Validation", report)
        self.assertEqual(faults, [])

    def test_metainfo_names_the_developer(self):
        developer = ElementTree.parse(os.environ["METAINFO_FILE"]).find("developer")
        self.assertEqual(developer.get("id"), "io.github.numbersround")
        self.assertEqual(developer.findtext("name"), "The Numbers Round contributors")

    def test_flatpak_bundle_keeps_the_translations(self):
        manifest = ROOT / "build-aux/io.github.numbersround.NumbersRound.yml"
        self.assertIn("separate-locales: false", manifest.read_text("utf-8").splitlines())

    def test_schema(self):
        self.assertEqual(output_of("glib-compile-schemas", "--strict", "--dry-run", ROOT / "data"),
                         (0, ""))

    def test_potfiles_is_complete(self):
        marked = [path for path in (ROOT / "src").rglob("*.*")
                  if path.suffix in (".c", ".h", ".ui") and MARKED.search(path.read_text("utf-8"))]
        expected = {str(path.relative_to(ROOT)) for path in [*marked, *ROOT.glob("data/*.in")]}
        self.assertEqual(set((ROOT / "po/POTFILES").read_text().split()), expected)

    def test_translations_are_complete(self):
        with tempfile.NamedTemporaryFile(suffix=".pot") as template:
            output_of("xgettext", "--from-code=UTF-8", "-k_", "-kN_", "-kC_:1c,2", "-kNC_:1c,2",
                      "-D", ROOT, "-f", ROOT / "po/POTFILES", "-o", template.name)
            self.assertIn(b'msgid "Rematch"', Path(template.name).read_bytes())
            for language in (ROOT / "po/LINGUAS").read_text().split():
                with self.subTest(language):
                    path = ROOT / f"po/{language}.po"
                    self.assertEqual(output_of("msgcmp", path, template.name), (0, ""))
                    self.assertEqual(output_of("msgfmt", "-c", "-o", os.devnull, path), (0, ""))
