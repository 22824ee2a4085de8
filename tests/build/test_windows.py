"""The wider Windows API: what has a stand-in works, and what has none blocks only a game that can reach it."""

import pytest

from hanoi_grader.results import Location, Status

WINDOWS = "#include <stdio.h>\n#include <windows.h>\n"

CONSOLE = r"""
#include <conio.h>
#ifdef __cplusplus
extern "C"
#endif
WINBASEAPI HWND WINAPI GetConsoleWindow();
int main() {
    HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE);
    HWND window = GetConsoleWindow();
    CONSOLE_FONT_INFOEX font;
    LARGE_INTEGER rate, before, after;
    CHAR_INFO cells[4];
    COORD size = {2, 2}, from = {0, 1};
    SMALL_RECT area = {4, 2, 9, 9};
    DWORD count;
    WCHAR wide[9];
    char text[9];
    SetWindowLong(window, GWL_STYLE, GetWindowLong(window, GWL_STYLE) & ~WS_MAXIMIZEBOX);
    DeleteMenu(GetSystemMenu(window, FALSE), SC_CLOSE, MF_BYCOMMAND);
    SetConsoleDisplayMode(out, CONSOLE_FULLSCREEN_MODE, 0);
    GetCurrentConsoleFontEx(out, FALSE, &font);
    wcscpy(font.FaceName, L"Lucida");
    mciSendString("play a.mp3", NULL, 0, NULL);
    SetConsoleTitle("Torres");
    GetConsoleTitleA(text, sizeof text);
    QueryPerformanceFrequency(&rate);
    QueryPerformanceCounter(&before);
    Sleep(3000);
    QueryPerformanceCounter(&after);
    printf("%s %I64d %d ", text, (after.QuadPart - before.QuadPart) / rate.QuadPart, CHAR_MAX);
    WriteConsoleW(out, wide, MultiByteToWideChar(CP_UTF8, 0, "a\xc3\xb1\xe2\x96\x88", -1, wide, 9) - 1, &count, NULL);
    WriteFile(out, text, WideCharToMultiByte(CP_UTF8, 0, wide + 1, 2, text, 9, NULL, NULL), &count, NULL);
    _cputs("!");
    for (count = 0; count < 4; count++) cells[count].Char.AsciiChar = 'a' + count, cells[count].Attributes = 4;
    WriteConsoleOutput(out, cells, size, from, &area);
    return 0;
}
"""

HELPER = """
int clicked() {
    INPUT_RECORD event;
    DWORD count;
    ReadConsoleInput(GetStdHandle(STD_INPUT_HANDLE), &event, 1, &count);
    LineTo(GetDC(GetConsoleWindow()), 1, 1);
    return event.EventType == MOUSE_EVENT && event.Event.MouseEvent.dwButtonState == FROM_LEFT_1ST_BUTTON_PRESSED;
}
"""


@pytest.mark.parametrize("name", ["hanoi.c", "hanoi.cpp"])
def test_console_functions_do_what_they_say(built, output, name):
    shown = "\x1b]7770;sleep\aTorres 3 127 añ█ñ█!\x1b7\x1b[3;5H\x1b[0;31mcd\x1b[0m\x1b8"
    assert output(built({name: WINDOWS + CONSOLE})).decode() == shown


@pytest.mark.parametrize("name", ["hanoi.c", "hanoi.cpp"])
def test_microsofts_library_and_keywords(built, output, name):
    source = """
        #include <direct.h>
        #include <io.h>
        #include <stdio.h>
        #include <sys/stat.h>
        unsigned __int64 __stdcall big(void) { return 1ULL << 40; }
        int main() {
            fpos_t place;
            FILE *file = fopen("f", "w");
            fputs("abcd", file);
            fgetpos(file, &place);
            printf("%d", (int)(place / 2));
            mkdir("a");
            printf("%d", _mkdir("a/b"));
            printf("%d %d %s %I64u", _access("a/b", 0), _strnicmp("Ab", "aC", 1), _strrev(_strdup("ab")), big());
            return 0;
        }"""
    assert output(built({name: source})) == b"200 0 ba 1099511627776"


def test_a_helper_that_the_game_cannot_reach_does_not_block_it(built, output):
    submission = built({"hanoi.cpp": WINDOWS + HELPER + 'int main() { printf("7"); }'})
    assert output(submission) == b"7"
    assert submission.rebuild()


def test_a_helper_that_the_game_can_reach_is_for_review(built):
    source = WINDOWS + HELPER + "int (*menu[])() = {clicked};\nint main() { if (getchar() == 9) menu[0](); }"
    check = built({"hanoi.cpp": source}).findings.checks[-1]
    assert (check.status, check.location) == (Status.REVIEW, Location("hanoi.cpp", 7))
    assert "ReadConsoleInput" in check.message


def test_an_unreachable_helper_excuses_no_other_undefined_name(built):
    source = WINDOWS + HELPER + "void lost();\nvoid unused() { lost(); }\nint main() {}"
    check = built({"hanoi.cpp": source}).findings.checks[-1]
    assert check.status is Status.FAIL
    assert "lost()" in check.message


@pytest.mark.parametrize(
    ("source", "status"),
    [
        (WINDOWS + "CRITICAL_SECTION lock;\nint main() {}", Status.REVIEW),
        (WINDOWS + "int main() { SetConsoleMode(0, ENABLE_LINE_INPUT); }", Status.REVIEW),
        (WINDOWS + "int WINAPI WinMain(HINSTANCE, HINSTANCE, LPSTR, int) { return 0; }", Status.REVIEW),
        ("#include <process.h>\nint main() { _beginthread(0, 0, 0); }", Status.REVIEW),
        (WINDOWS + "int main() { SetConsoleScreenBufferSize(0, 80, 25); }", Status.FAIL),
    ],
)
def test_the_rest_of_windows_is_for_review_and_its_misuse_fails(built, source, status):
    assert built({"hanoi.cpp": source}).findings.checks[-1].status is status


def test_a_students_macros_do_not_reach_into_the_stand_ins(built):
    macros = "".join(f"#define {name} 10\n" for name in ("colour", "area", "font", "menu", "room", "title", "place"))
    source = macros + "#include <windows.h>\nint main() { Sleep(colour); }"
    assert built({"hanoi.cpp": source}).findings.checks[-1].status is Status.PASS
