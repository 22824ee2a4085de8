"""Names that differ between the compilers students use and the one that grades."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path

RUNTIME = Path(__file__).with_name("runtime")
INCLUDE = RUNTIME / "include"


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


C_HEADERS = words(
    "assert ctype errno float inttypes iso646 limits locale math setjmp signal stdarg stdbool stddef stdint stdio "
    "stdlib string time wchar wctype"
)
CPP_HEADERS = words(
    "algorithm array bitset chrono deque exception fstream functional iomanip ios iostream istream iterator limits "
    "list locale map memory mutex new numeric optional ostream queue random regex set sstream stack stdexcept string "
    "string_view thread tuple typeinfo unordered_map unordered_set utility vector bits/stdc++.h"
)
STANDARD_HEADERS = CPP_HEADERS | {f"{name}.h" for name in C_HEADERS} | {f"c{name}" for name in C_HEADERS} | {"unistd.h"}

# Headers that bring nothing of their own, and the one that stands in for each.
EMPTY_HEADERS = {
    **dict.fromkeys(("stdafx.h", "pch.h"), "tchar.h"),
    **dict.fromkeys(("targetver.h", "sdkddkver.h", "crtdbg.h", "direct.h", "dir.h", "bios.h"), "stddef.h"),
    **{
        f"{name}.h": "windows.h"
        for name in words(
            "windef winbase wincon winuser winnt winnls wingdi windowsx wtypes minwindef mmsystem synchapi sysinfoapi "
            "profileapi processenv consoleapi consoleapi2 playsoundapi"
        )
    },
    **dict.fromkeys(("process.h", "alloc.h"), "stdlib.h"),
    **dict.fromkeys(("iomanip.h", "fstream.h"), "iostream.h"),
    **dict.fromkeys(("conio.c", "conio.cpp"), "conio2.h"),
    "mem.h": "string.h",
    "corecrt_math_defines.h": "math.h",
}

# What MinGW, Visual C++ or Apple's compiler declare without being asked, by the header that should be named.
IMPLIED = {
    "stdlib.h": words("system exit rand srand malloc calloc realloc free atoi atof abs EXIT_SUCCESS EXIT_FAILURE NULL"),
    "stdio.h": words(
        "printf scanf getchar putchar puts fflush stdin stdout sprintf snprintf sscanf fgets EOF setbuf fpos_t"
    ),
    "string.h": words(
        "strlen strcpy strncpy strcmp strncmp strcat strncat strchr strrchr strstr strtok strcspn strdup memset memcpy "
        "memmove memcmp"
    ),
    "wchar.h": words("wcscpy wcsncpy wcslen wcscmp wcscat wprintf swprintf wcscpy_s"),
    "errno.h": words("errno ERANGE"),
    "sys/stat.h": words("mkdir _mkdir"),
    "ctype.h": words("toupper tolower isdigit isalpha isspace isalnum"),
    "time.h": words("time clock clock_t time_t CLOCKS_PER_SEC difftime localtime localtime_s ctime_s"),
    "math.h": words("pow sqrt floor ceil round fabs log log2 exp2"),
    "limits.h": words(
        "CHAR_BIT CHAR_MAX CHAR_MIN UCHAR_MAX SHRT_MAX SHRT_MIN USHRT_MAX INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN "
        "ULONG_MAX LLONG_MAX LLONG_MIN ULLONG_MAX PATH_MAX"
    ),
    "stdint.h": words("uint8_t uint16_t uint32_t uint64_t int8_t int16_t int32_t int64_t"),
    "locale.h": words("setlocale LC_ALL LC_CTYPE"),
    "stddef.h": words("size_t"),
    "unistd.h": words("sleep usleep access getcwd chdir rmdir unlink getpid isatty STDIN_FILENO STDOUT_FILENO"),
    "limits": words("numeric_limits"),
    "string": words("to_string stoi getline"),
    "stdexcept": words("runtime_error out_of_range invalid_argument logic_error overflow_error underflow_error"),
    "algorithm": words("find reverse fill copy count sort transform remove all_of"),
}

# Declared by Unix headers only, so a student on Windows is free to use them.
UNIX_NAMES = words(
    "random index rindex link pause sleep usleep select getline y0 y1 j0 j1 gamma uint ulong ushort step "
    "key_t id_t alarm nice fork pipe sync drem"
)

# Keywords of Windows compilers. Elsewhere they cause syntax errors that do not name them.
WINDOWS_KEYWORDS = words("__int64 __int32 __int16 __int8 __cdecl _cdecl __stdcall __fastcall __declspec __forceinline")

# A file that uses one of these before its #include lines would build only thanks to a precompiled header.
LIBRARY_NAMES = (
    words("std cout cin cerr endl ostream istream setw vector map stringstream ostringstream ifstream ofstream")
    | CPP_HEADERS
)


@cache
def windows_headers() -> frozenset[str]:
    return frozenset(path.name for path in INCLUDE.glob("*.h"))


@cache
def absent_functions() -> frozenset[str]:
    """Those that windows.h declares and nothing defines."""
    return frozenset(re.findall(r"(?m)^\w+ (\w+)\(", (INCLUDE / "hanoi_windows" / "absent.h").read_text()))


@cache
def extensions() -> dict[str, str]:
    """The one line that declares each function or constant that Windows compilers add to the standard headers."""
    declared: dict[str, str] = {}
    for path in (INCLUDE / "conio.h", INCLUDE / "conio2.h", RUNTIME / "extensions.h"):
        for line in path.read_text().splitlines():
            if line.startswith("enum"):
                declared |= dict.fromkeys(re.findall(r"(\w+)(?: = \w+)?(?:,| })", line), line)
            elif found := re.match(r"HANOI_C [^(]*?(\w+)\(|#define (?!HANOI)(\w+)|typedef .* (\w+);", line):
                declared[found[found.lastindex or 0]] = line
    return declared
