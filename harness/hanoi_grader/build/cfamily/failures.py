"""Says why a C or C++ build failed, and whether the student is surely the cause."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace

from hanoi_grader.build.cfamily import diagnostics
from hanoi_grader.build.cfamily.native import Artifact
from hanoi_grader.build.cfamily.repairs import undeclared
from hanoi_grader.build.cfamily.scan import Scan
from hanoi_grader.build.cfamily.vocabulary import absent_functions
from hanoi_grader.build.text import excerpt
from hanoi_grader.checks.delivery import Failure, does_not_compile, needs, stopped
from hanoi_grader.i18n import _

_NOT_FOUND = re.compile(r"^(?:'(.+)' file not found|(.+): No such file or directory)")
_LIBRARY = re.compile(
    r"(n|pd)?curses|graphics|winbgim|allegro|sdl|sfml|gl/|glut|raylib|gtk|q[a-z]+$|boost/|fmt/|miniwin|rlutil|win|vcl"
    r"|shellapi|commctrl|commdlg|shlobj|shlwapi|psapi|tlhelp32|lmcons|strsafe|ws2tcpip|afx|atl|gdiplus|easyx|ege\.h"
    r"|format$|print$|bits/|sys/",
    re.IGNORECASE,
)
_LIBRARY_CALL = re.compile(r"initscr|endwin|stdscr|wrefresh|printw|glut|SDL_")
_WINDOWS_NAME = re.compile(
    r"_?(Get|Set|Read|Write|Create|Fill|Scroll|Peek|Show|Move|Find|Enable|Query|Shell|Play|Alloc)[A-Z][a-z]+\w*"
    r"|(Delete|Copy|Remove|Open|Close|Load|Free|Wait|Flush|Terminate|Send)[A-Z][a-z]+\w*"
    r"|(VK|MB|SW|WS|WM|SM|SC|MF|FF|FW|SND|CP|ENABLE|CONSOLE|COMMON|GWL|SWP)_\w+|(LP|H)[A-Z]{2,}|_[a-z]\w+|\w+_s"
    r"|(GENERIC|FILE_SHARE|FILE_ATTRIBUTE|WIN32|KEYEVENTF|MOUSEEVENTF|DISABLE|WAIT|STARTF|DT|IDC|IDI|CS)_\w+"
    r"|[A-Z_]+_(INFO|RECORD|INTEGER|ATTRIBUTES|EVENT|SECTION|PRESSED|INFORMATION)|WSA\w+|\w+CriticalSection"
    r"|MSG|INPUT|SOCKET|FILETIME|WNDCLASS\w*|PAINTSTRUCT|STARTUPINFO\w?|MEMORYSTATUS\w*|LOGFONT\w?|MCI\w+|mci[A-Z]\w+"
    r"|(TextOut|DrawText|MessageBox|OutputDebugString|MapVirtualKey)[AW]?|BitBlt|(Exit|Resume|Suspend)Thread|mouse_event"
)
_RUN_TIME_NAME = re.compile(r"_(begin|end)thread(ex)?|_find(first|next|close|data_t)|_spawn[lv]p?e?")


def explain(failed: Artifact, files: Mapping[str, Scan], *, linking: bool) -> Failure:
    if linking and diagnostics.undefined(failed.log) - absent_functions():
        failed = _without_absent_functions(failed, files)
    detail, location = excerpt(failed.log), failed.location
    if failed.limit and (location is None or not failed.error):
        return stopped(failed.limit, detail)
    if foreign := _foreign_name(failed, files, linking):
        return needs(foreign, detail, location)
    if linking:
        cause = diagnostics.link_error(failed.log) or failed.error
        return Failure(_("The program compiles but does not link: {cause}.").format(cause=cause), detail, location)
    return does_not_compile(failed.error, detail, location)


def _without_absent_functions(failed: Artifact, files: Mapping[str, Scan]) -> Artifact:
    """Windows has those, so it is the other undefined names that decide."""
    lines = failed.log.splitlines(keepends=True)
    log = "".join(line for line in lines if diagnostics.undefined(line).isdisjoint(absent_functions()))
    error, location = diagnostics.first_error(log, files)
    return replace(failed, log=log, error=error, location=location)


def _foreign_name(failed: Artifact, files: Mapping[str, Scan], linking: bool) -> str | None:
    """A library, or a part of Windows that our stand-ins lack."""
    if missing := _NOT_FOUND.match(failed.error):
        header = missing[1] or missing[2]
        return header if _LIBRARY.match(header) else None
    if linking and (call := _LIBRARY_CALL.search(failed.error)):
        return call[0]
    names = re.findall(r"undefined reference to [`'](\w+)'", failed.error) if linking else undeclared(failed.error)
    if linking and (missing_calls := diagnostics.undefined(failed.log)) and missing_calls <= absent_functions():
        return next(iter(names), min(missing_calls))
    windows = any(include.target in ("windows.h", "conio.h") for file in files.values() for include in file.includes)
    own = {function.rpartition("::")[2].lower() for file in files.values() for function in file.functions}
    pattern = _WINDOWS_NAME if windows else _RUN_TIME_NAME
    return next((name for name in names if pattern.fullmatch(name) and name.lower() not in own), None)
