/* Linked into every C and C++ program, so that it behaves as on a Windows console and never really sleeps.
   One translation unit, because it is compiled during the first run on a machine. */
#define _GNU_SOURCE
#undef _FORTIFY_SOURCE
#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define HANOI_RUNTIME_ITSELF
#include <hanoi_runtime.h>
#include <windows.h> /* the real one on Windows, and our stand-in elsewhere */

/* A student's own function of the same name wins. So the parts below call each other only through static helpers. */
#define STAND_IN __attribute__((weak))

/* A student's global named `read`, `write` or `time` would take the library's place, so those names are avoided. */
#ifdef __GLIBC__
extern ssize_t __read(int, void *, size_t);
extern ssize_t __write(int, const void *, size_t);
#define read_bytes __read
#define write_bytes __write

/* std::locale("spanish") would throw here. */
STAND_IN locale_t __newlocale(int categories, const char *name, locale_t base) {
    locale_t found = newlocale(categories, name, base);
    return found ? found : newlocale(categories, "C.UTF-8", base);
}
#else
#define read_bytes read
#define write_bytes write
#endif

#ifdef _WIN32
#include "windows_names.h"
#endif
#include "output.h"
#include "clock.h"
#include "keyboard.h"
#include "screen.h"
#include "shell.h"
#ifdef _WIN32
#include "windows_imports.h"
#else
#include "text.h"
#include "crash.h"
#endif
