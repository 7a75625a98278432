"""Ways to damage a file, for property tests."""

import copy

from hypothesis import strategies as st

ODD = [
    None,
    True,
    -1,
    0,
    0.5,
    2**32,
    1e300,
    "",
    "x",
    "\0",
    "NaN",
    [],
    [[]],
    [1],
    [{}],
    {},
    {"x": 1},
]


def _slots(value):
    """Each (holder, key) in a JSON value. A long list of numbers counts for only a few."""
    keys = value if isinstance(value, dict) else range(min(len(value), 6))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from _slots(value[key])


def with_odd_values(original, random):
    """A JSON value in which a few things are removed or replaced."""
    value = copy.deepcopy(original)
    for _ in range(random.randint(1, 3)):
        holder, key = random.choice(list(_slots(value)) or [({"gone": 0}, "gone")])
        if random.random() < 0.2:
            del holder[key]
        else:
            holder[key] = copy.deepcopy(random.choice(ODD))
    return value


def with_odd_bytes(original, random):
    """A file that is cut short, or has a few bytes changed, mostly near its start."""
    data = bytearray(original)
    if random.random() < 0.2:
        return data[: random.randrange(len(data))]
    for _ in range(random.randint(1, 4)):
        data[int(len(data) * random.random() ** 3)] = random.randrange(256)
    return data


RANDOMS = st.randoms(use_true_random=True)
