"""Lists what the public headers declare. It reads only the plain C and C++ in which they are written."""

import re
from collections import Counter
from dataclasses import dataclass, field


@dataclass
class Declarations:
    functions: Counter = field(default_factory=Counter)  # How many overloads each name has.
    structs: dict = field(default_factory=dict)  # The names of each one's public fields.
    enums: dict = field(default_factory=dict)  # The names of each one's values, in order.


def without_comments(text):
    text = re.sub(r"^.*///< Internal.*$", "", text, flags=re.M)
    return re.sub(r"//.*|^#.*|\[\[\w+\]\]|\bSPRITEPIPE_\w+", "", text, flags=re.M)


def statements(text):
    """Each statement's text up to its first brace outside parentheses, and what that brace holds or None."""
    head, body, depth, parentheses = "", None, 0, 0
    for letter in text:
        if depth > 0:
            depth += {"{": 1, "}": -1}.get(letter, 0)
            body += letter if depth > 0 else ""
            if depth > 0:
                continue
        elif letter == "{" and parentheses == 0:
            body, depth = "", 1
            continue
        elif letter != ";":
            parentheses += {"(": 1, ")": -1}.get(letter, 0)
            head += letter
            continue
        yield " ".join(head.split()), body
        head, body = "", None


def without_templates(text):
    text = re.sub(r"requires ?(\(.*?\)|\S+)", "", text)
    while "<" in text and (shorter := re.sub(r"(template )?<[^<>]*>", "", text)) != text:
        text = shorter
    return text.strip()


def read_cpp_scope(text, scope, is_public, found):
    for head, body in statements(text):
        for label in re.findall(r"\b(public|private):", head):
            is_public = label == "public"
        head = without_templates(re.sub(r"\b(public|private):", "", head))
        if not is_public or not head or re.match(r"(friend|using|static_assert|inline constexpr)\b", head):
            continue
        if opened := re.match(r"(namespace|struct|class|enum class) ([\w:]+)", head):
            inner = [name for name in scope + opened[2].split("::") if name != "spritepipe"]
            if body is None or "detail" in inner:
                continue
            if opened[1] == "enum class":
                found.enums["::".join(inner)] = re.findall(r"\w+", body)
            else:
                read_cpp_scope(body, inner, opened[1] != "class", found)
        elif pointer := re.match(r"[^=(]*\(\*(\w+)\)", head):
            found.structs.setdefault("::".join(scope), []).append(pointer[1])
        elif function := re.match(r"[^=(]*?(~?\w+)\(", head):
            is_special = "operator" in head or function[1].startswith("~") or f"({function[1]}&&" in head
            if not is_special:
                found.functions["::".join(scope + [function[1]])] += 1
        elif "operator" not in head and not head.startswith("static"):
            found.structs.setdefault("::".join(scope), []).append(re.findall(r"\w+", head.split("=")[0])[-1])


def read_cpp(texts):
    """Names are qualified, less `spritepipe::`. Operators, destructors, moves and all in `detail` are left out."""
    found = Declarations()
    for text in texts:
        read_cpp_scope(without_comments(text), [], True, found)
    return found


def read_c(texts):
    """Gives the declarations, and the value of each constant."""
    text = without_comments(re.sub(r"#ifdef __cplusplus.*?#endif", "", "".join(texts), flags=re.S))
    found = Declarations(Counter(re.findall(r"\b(spp_\w+)\((?!\*)", text)))
    for name, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", text, re.S):
        found.structs[name] = re.findall(r"(\w+)(?:\[\w+\])?[,;]", body) + re.findall(r"\(\*(\w+)\)", body)
    return found, {name: int(value) for name, value in re.findall(r"(SPP_\w+) = (\d+)", text)}
