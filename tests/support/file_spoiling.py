"""Seeded ways to spoil a file."""

import json

ODD_VALUES = (
    None, True, 0, 1, 2, -1, 7, 1000, 10**30, 1.5, "", " ", "x", "\0", "The Tower", "Cups", "7",
    [], [[]], {}, {"": 1},
)  # fmt: skip
ODD_BYTES = (
    b"\0", b"\xff", b"\n", b"\r", b":", b",", b"(", b")", b'"', b"//", b"-", b"\\ud800",
    b"[" * 2000, b"9" * 5000, "²".encode(), "\u2028".encode(), b"\xff\xff\xff\x7f",
)  # fmt: skip


def mangled_bytes(data, chance):
    data = bytearray(data)
    for _ in range(chance.choice([1, 1, 2, 8])):
        # Headers are short, and hold most of what a reader trusts.
        at = chance.randint(0, min(len(data), chance.choice([200, 10**9, 10**9])))
        span, other = chance.choice([1, 1, 4, 30, 10**9]), chance.randint(0, len(data))
        odd = chance.choice([b"", chance.randbytes(1), chance.choice(ODD_BYTES), data[other:][:40]])
        data[at : at + (len(odd) if chance.random() < 0.6 else span)] = odd
    return bytes(data)


def _places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])


def mangled_json(data, chance):
    """Still JSON, with one value changed, removed or doubled."""
    root = [json.loads(data)]
    holder, key = chance.choice(list(_places(root)))
    if (luck := chance.random()) < 0.25 and holder is not root:
        del holder[key]
    elif luck < 0.35 and isinstance(holder, list):
        holder.append(holder[key])
    elif luck < 0.7 and isinstance(holder[key], int):
        holder[key] = chance.choice([0, 1, 2, 3, 6, 10, 22, -1, 1000, 10**30])
    else:
        holder[key] = chance.choice(ODD_VALUES)
    return json.dumps(root[0]).encode()


def mangled(data, chance):
    return chance.choice([mangled_bytes, mangled_json])(data, chance)
