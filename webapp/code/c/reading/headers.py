"""The macros and types of each header. Their functions are in `library`, and need no header."""

import re


def _macros(**values: object) -> str:
    return "".join(f"#define {name} {value}\n" for name, value in values.items())


_COMMON = "typedef unsigned long size_t;\n" + _macros(NULL="((void *)0)")
_BOOLEANS = _macros(bool="_Bool", true=1, false=0)
_WIDTHS = {8: "char", 16: "short", 32: "int", 64: "long"}

_FIXED_WIDTHS = "".join(
    f"typedef signed {name} int{bits}_t; typedef unsigned {name} uint{bits}_t;\n"
    f"#define INT{bits}_MAX {2 ** (bits - 1) - 1}\n"
    f"#define INT{bits}_MIN (-{2 ** (bits - 1) - 1} - 1)\n"
    f"#define UINT{bits}_MAX {2**bits - 1}{'U' if bits >= 32 else ''}\n"
    for bits, name in _WIDTHS.items()
) + (
    "typedef long intptr_t, intmax_t; typedef unsigned long uintptr_t, uintmax_t;\n"
    "#define SIZE_MAX 18446744073709551615UL\n"
    "#define INT64_C(n) n##L\n#define UINT64_C(n) n##UL\n"
)

_FORMATS = "".join(
    f'#define PRI{letter}{bits} "{"l" if bits == 64 else ""}{letter}"\n'
    f'#define SCN{letter}{bits} "{length}{letter}"\n'
    for bits, length in zip(_WIDTHS, ("hh", "h", "", "l"), strict=True)
    for letter in "dux"
)

HEADERS = {
    "assert.h": "#ifdef NDEBUG\n#define assert(test) ((void)0)\n#endif\n"
    + _macros(static_assert="_Static_assert"),
    "cs1010.h": _COMMON + _BOOLEANS,
    "ctype.h": "",
    "float.h": _macros(
        FLT_MAX="0x1.fffffep127F",
        FLT_MIN="0x1p-126F",
        FLT_EPSILON="0x1p-23F",
        FLT_DIG=6,
        DBL_MAX="0x1.fffffffffffffp1023",
        DBL_MIN="0x1p-1022",
        DBL_EPSILON="0x1p-52",
        DBL_DIG=15,
    ),
    "inttypes.h": _FIXED_WIDTHS + _FORMATS,
    "limits.h": _macros(
        CHAR_BIT=8,
        CHAR_MIN="(-128)",
        CHAR_MAX=127,
        SCHAR_MIN="(-128)",
        SCHAR_MAX=127,
        UCHAR_MAX=255,
        SHRT_MIN="(-32768)",
        SHRT_MAX=32767,
        USHRT_MAX=65535,
        INT_MIN="(-2147483647 - 1)",
        INT_MAX=2147483647,
        UINT_MAX="4294967295U",
        LONG_MIN="(-9223372036854775807L - 1)",
        LONG_MAX="9223372036854775807L",
        ULONG_MAX="18446744073709551615UL",
        LLONG_MIN="(-9223372036854775807LL - 1)",
        LLONG_MAX="9223372036854775807LL",
        ULLONG_MAX="18446744073709551615ULL",
    ),
    "malloc.h": _COMMON,
    "math.h": _macros(
        M_PI="3.14159265358979323846",
        M_PI_2="1.57079632679489661923",
        M_PI_4="0.78539816339744830962",
        M_E="2.7182818284590452354",
        M_SQRT2="1.41421356237309504880",
        M_LN2="0.69314718055994530942",
        M_LN10="2.30258509299404568402",
        INFINITY="(1.0F / 0.0F)",
        HUGE_VAL="(1.0 / 0.0)",
        NAN="(0.0F / 0.0F)",
    ),
    "stdbool.h": _BOOLEANS,
    "stddef.h": _COMMON + "typedef long ptrdiff_t;\n",
    "stdint.h": _FIXED_WIDTHS,
    "stdio.h": _COMMON
    + "typedef void FILE;\n"
    + _macros(EOF="(-1)", BUFSIZ=8192, stdin="((FILE *)1)", stdout="((FILE *)2)")
    + _macros(stderr="((FILE *)3)"),
    "stdlib.h": _COMMON + _macros(EXIT_SUCCESS=0, EXIT_FAILURE=1, RAND_MAX=2147483647),
    "string.h": _COMMON,
    "strings.h": _COMMON,
    "time.h": _COMMON + "typedef long time_t, clock_t;\n" + _macros(CLOCKS_PER_SEC="1000000L"),
}


def forgotten(text: str) -> list[str]:
    """The headers that a text does not include, though it uses names that only they define."""
    wanted = set(re.findall(r"\w+", text))
    included = set(re.findall(r'#\s*include\s*[<"]([^>"]*)', text))
    found = []
    for name in sorted(HEADERS, key=lambda name: name not in included):
        defined = set(re.findall(r"(?<=#define )\w+|\w+_t\b|FILE", HEADERS[name]))
        if wanted & defined and name not in included:
            found.append(name)
        if name in included or name in found:
            wanted -= defined
    return found
