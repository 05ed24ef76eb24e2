"""The C API mirrors the C++ one: mirror.txt says how, and this holds it to both sets of headers."""

import re
import unittest
from pathlib import Path

from declarations import read_c, read_cpp

HERE = Path(__file__).resolve().parent
INCLUDE = HERE.parents[2] / "runtime/include"


def read_table(text):
    """For each C++ name, how many overloads it has and its C names. A reason in place of those gives none."""
    table = {}
    for line in re.sub(r"#.*", "", text).splitlines():
        if not line.strip():
            continue
        names, twins = line.split("=", 1)
        for name in names.split():
            name, _, overloads = name.partition("*")
            table[name] = (int(overloads or 1), re.sub(r"\(.*\)", "", twins).split())
    return table


def faults_of(cpp_texts, c_texts, table_text):
    cpp = read_cpp(cpp_texts)
    c, constants = read_c(c_texts)
    table = read_table(table_text)
    unused = set(table)

    def twins_of(name, otherwise):
        unused.discard(name)
        return table[name][1] if name in table else otherwise

    for name in [*cpp.functions, *cpp.structs, *cpp.enums]:
        if name not in table:
            yield f"{name} has no line in mirror.txt: give it a C twin, or the reason why it needs none"
    for name, overloads in cpp.functions.items():
        if name in table and table[name][0] != overloads:
            yield f"{name} has {overloads} overloads, and mirror.txt knows {table[name][0]}"
        yield from (f"{name}: C has no {twin}" for twin in twins_of(name, []) if twin not in c.functions)
    for name, fields in cpp.structs.items():
        structs = twins_of(name, [])
        yield from (f"{name}: C has no {twin}" for twin in structs if twin not in c.structs)
        known = {field for twin in structs for field in c.structs.get(twin, [])} | set(c.functions) | set(c.structs)
        for field in fields if structs else []:
            twins = twins_of(f"{name}::{field}", [field])
            yield from (f"{name}::{field}: C has no {twin}" for twin in twins if twin not in known)
    for name, values in cpp.enums.items():
        for prefix in twins_of(name, []):
            for number, value in enumerate(values):
                twins = twins_of(f"{name}::{value}", [prefix + value.upper()])
                wrong = [twin for twin in twins if constants.get(twin) != number]
                yield from (f"{name}::{value}: {twin} is not {number}" for twin in wrong)
    yield from (f"mirror.txt names {name}, which C++ does not have" for name in sorted(unused))


class Mirror(unittest.TestCase):
    maxDiff = None
    cpp = [header.read_text() for header in sorted(INCLUDE.rglob("*.hpp"))]
    c = [header.read_text() for header in sorted(INCLUDE.rglob("*.h"))]
    table = (HERE / "mirror.txt").read_text()

    def test_everything_in_cpp_has_its_twin_in_c(self):
        self.assertEqual(list(faults_of(self.cpp, self.c, self.table)), [])

    def test_an_addition_to_cpp_alone_is_noticed(self):
        for place, addition, fault in [
            ("  void sort() noexcept;", "void shuffle();", "DrawList::shuffle has no line"),
            ("  void sort() noexcept;", "void sort(int key);", "DrawList::sort has 2 overloads"),
            ("  Transform transform{};", "float skew = 0;", "Placement::skew: C has no skew"),
            ("  knocked_down,", "dazed,", "action::EventType::dazed: SPP_FIGHTER_DAZED is not"),
        ]:
            with self.subTest(addition):
                changed = [text.replace(place, addition + place) for text in self.cpp]
                self.assertIn(fault, "\n".join(faults_of(changed, self.c, self.table)))


if __name__ == "__main__":
    unittest.main()
