"""Has glibc's allocator give freed pictures back to the system, as others do unasked."""

import ctypes
import platform

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
LARGE = 8 * 2**20
"""Bytes. What a frame at 1920 × 1080 makes and drops is smaller, and is quicker from the heap."""


def keep_large_pictures_apart() -> None:
    """Keep them off the heap, where each would leave a hole."""
    if _GLIBC is not None:
        _GLIBC.mallopt(_M_MMAP_THRESHOLD, LARGE)
        _GLIBC.mallopt(_M_TRIM_THRESHOLD, 2 * LARGE)


def give_back() -> None:
    """Release the holes in the heap."""
    if _GLIBC is not None:
        _GLIBC.malloc_trim(0)
