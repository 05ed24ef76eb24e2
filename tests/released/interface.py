"""Runs a release's scripts with today's programs, and holds them to that release's flags and JSON keys.

    interface.py check RELEASE PROGRAM...     fails if a promise is broken
    interface.py record RELEASE PROGRAM...    writes the release's data, given that release's own programs
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

GOLDEN = Path(__file__).resolve().parents[1] / "golden"
SCRIPTS = {"spritepipe": "script.sh", "spritepipe-view": "viewer.sh"}
# A whole number is a type of its own, since a reader that expects 100 may refuse 100.0.
TYPES = {dict: "object", list: "array", str: "string", int: "integer", float: "number", bool: "boolean",
         type(None): "null"}


def listed_flags(program, words=()):
    """Maps each command to the flags in its help. A flag with choices is listed once for each: "--as atlas"."""
    text = subprocess.check_output([program, *words, "--help"], text=True)
    flags = []
    # Since version 2.5, CLI11 gives the long spellings a column of their own, and its headings capitals.
    text = re.sub(r"^(  -\w,) +|^ {11}(?=--)", lambda start: start[1] or "  ", text, flags=re.M)
    text = text.replace("SUBCOMMANDS:", "Subcommands:")
    for spellings, choices in re.findall(r"^  (-\S+)(?: (\w+(?:\|\w+)+))?", text, re.M):
        for spelling in spellings.split(","):
            flags += [f"{spelling} {choice}" for choice in choices.split("|")] if choices else [spelling]
    commands = {" ".join([program.name, *words]): flags}
    subcommands = text.partition("Subcommands:\n")[2].partition("\n\n")[0]
    for name in re.findall(r"^  (\w+)", subcommands, re.M):
        commands.update(listed_flags(program, (*words, name)))
    return commands


def run_script(release, program, folder):
    """Runs the program's script in `folder`, and returns the command lines that it gave the program."""
    shutil.copytree(release / "inputs", folder)
    shutil.copytree(GOLDEN / "format-1", folder / "project")
    shutil.copytree(GOLDEN / "format-1.1", folder / "wardrobe")
    shutil.copy(GOLDEN / "format-1.spak", folder / "game.spak")

    log = folder / "command-lines.txt"
    wrapper = folder / "bin" / program.name
    wrapper.parent.mkdir()
    wrapper.write_text(f'#!/bin/sh\necho "{program.name} $*" >> {shlex.quote(str(log))}\n'
                       f'exec {shlex.quote(str(program))} "$@"\n')
    wrapper.chmod(0o755)

    script = release / SCRIPTS[program.name]
    # The trace goes to standard output, so that it stays out of the JSON that is taken from standard error.
    environment = {**os.environ, "PATH": f"{wrapper.parent}:{os.environ['PATH']}", "BASH_XTRACEFD": "3"}
    result = subprocess.run(["bash", "-c", 'exec bash -eux "$0" 3>&1', script], cwd=folder, env=environment,
                            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace")
    if result.returncode != 0:
        last_steps = [line[:200] for line in result.stdout.splitlines()[-10:]]
        sys.exit("\n".join([f"{script} failed. Its last steps:", *last_steps]))
    return log.read_text().splitlines()


def flags_never_given(flags, command_lines):
    given = defaultdict(str)
    for line in command_lines:
        command = max((name for name in flags if f"{line} ".startswith(f"{name} ")), key=len, default="")
        given[command] += f"{line} "
    return [f"{command} {flag}: the script never gives it" for command in flags for flag in flags[command]
            if f" {flag} " not in given[command]]


def note_types(value, path, types):
    types[path].add(TYPES[type(value)])
    if isinstance(value, dict):
        for key, member in value.items():
            note_types(member, f"{path}.{key}", types)
    elif isinstance(value, list):
        for element in value:
            note_types(element, f"{path}[]", types)


def printed_types(folder):
    """Maps each key in the JSON under `folder`, such as "inspect.sprites[].name", to the types that it had."""
    types = defaultdict(set)
    for file in folder.rglob("*.json*"):
        text = file.read_text()
        for document in text.splitlines() if file.suffix == ".jsonl" else [text]:
            note_types(json.loads(document), file.relative_to(folder).parts[0], types)
    return types


def broken_keys(promised, printed):
    problems = []
    for key, types in promised.items():
        allowed = set(types) | ({"integer"} if "number" in types else set())
        if key not in printed:
            problems.append(f"{key}: no longer printed")
        elif not printed[key] <= allowed:
            problems.append(f"{key}: was {' or '.join(types)}, and is {' or '.join(sorted(printed[key]))}")
    return problems


def write_table(file, table):
    rows = [f"  {json.dumps(key)}: {json.dumps(sorted(values))}" for key, values in sorted(table.items())]
    with file.open("x") as stream:
        stream.write("{\n" + ",\n".join(rows) + "\n}\n")


def new_flags(release, programs):
    """Those that no earlier release's scripts give already."""
    earlier = [json.loads(file.read_text()) for file in release.parent.glob("*/flags.json")]
    flags = {command: set(flags).difference(*(table.get(command, []) for table in earlier))
             for program in programs for command, flags in listed_flags(program).items()}
    return {command: new for command, new in flags.items() if new}


def main():
    mode, release, *programs = sys.argv[1:]
    release = Path(release).resolve()
    programs = [Path(program).resolve() for program in programs]
    with tempfile.TemporaryDirectory() as scratch:
        command_lines = [line for program in programs
                         for line in run_script(release, program, Path(scratch, program.name))]
        printed = printed_types(Path(scratch, "spritepipe/json"))

    if mode == "record":
        write_table(release / "json-keys.json", printed)
        write_table(release / "flags.json", new_flags(release, programs))

    built = {program.name for program in programs}
    flags = {command: flags for command, flags in json.loads((release / "flags.json").read_text()).items()
             if command.split()[0] in built}
    promised = json.loads((release / "json-keys.json").read_text())
    problems = flags_never_given(flags, command_lines) + broken_keys(promised, printed)
    if problems:
        sys.exit("\n".join(problems))


if __name__ == "__main__":
    main()
