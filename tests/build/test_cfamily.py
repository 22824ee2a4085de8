"""Code that a student's own compiler takes must build, and code that none takes must not."""

import shutil

import pytest

from hanoi_grader.config.model import Rulings
from hanoi_grader.errors import UsageError
from hanoi_grader.results import Location, Status
from hanoi_grader.sandbox.model import State

IO = "#include <stdio.h>\n"
STREAMS = "#include <iostream>\nusing namespace std;\n"

# Each prints 7.
PORTABLE_ELSEWHERE = {
    "void main.cpp": IO + 'void main() { printf("7"); return; }',
    "untyped main.cpp": IO + 'main() { printf("7"); }',
    "implied headers.cpp": STREAMS + 'int main() { cout << strlen("abc") + pow(2, 2) + (INT_MAX < 0); }',
    "limits.cpp": STREAMS + "int main() { cin.ignore(numeric_limits<streamsize>::max()); cout << 7; }",
    "stdafx.cpp": '#include "stdafx.h"\nint _tmain(int argc, _TCHAR *argv[]) { printf("7"); return 0; }',
    "old streams.cpp": "#include <iostream.h>\nint main() { cout << 7; }",
    "capitals.cpp": '#include <Stdio.h>\n#include <Windows.h>\nint main() { printf("7"); }',
    "throw list.cpp": IO + 'void f() throw(int) { printf("7"); }\nint main() { f(); }',
    "compared stream.cpp": STREAMS + 'int main() { cout < "x"; cout << 7; }',
    "largest window.c": IO + "#include <windows.h>\n"
    'int main() { printf("%d", 7 * (GetLargestConsoleWindowSize(GetStdHandle(STD_OUTPUT_HANDLE)).X > 79)); }',
    "global size.cpp": STREAMS + "int size = 3, data = 4;\nint main() { cout << size + data; }",
    "qualified member.cpp": IO + 'class A { public: int A::f() { return 7; } };\nint main() { printf("%d", A().f()); }',
    "own to_string.cpp": STREAMS + "static int to_string(int n) { return n; }\nint main() { cout << to_string(7); }",
    "unix name.cpp": IO + '#include <string.h>\nint index = 7;\nint main() { printf("%d", index); }',
    "itoa.cpp": IO + "int main() { char text[9]; fputs(strupr(itoa(7, text, 10)), stdout); }",
    "date.c": IO
    + 'int main() { char text[9]; printf("%d", _strdate(text)[2] == 47 && _strtime(text)[2] == 58 ? 7 : 0); }',
    "itoa.c": IO + "int main() { char text[9]; fputs(strrev(itoa(7, text, 10)), stdout); }",
    "secure.cpp": IO + '#include <string.h>\nint main() { char a[9], b[9]; sprintf_s(a, "%d", 6); '
    'sprintf_s(a, 9, "%d", 7); strcpy_s(b, a); strcpy_s(a, 9, b); printf_s("%s", a); }',
    "own gotoxy.cpp": IO + "#include <conio.h>\nint gotoxy(int, int) { return 7; }\n"
    'int main() { if (0) clrscr(); printf("%d", gotoxy(1, 1)); }',
    "steady clock.cpp": IO + "#include <chrono>\nusing namespace std::chrono;\n"
    'int main() { steady_clock::time_point t = high_resolution_clock::now(); printf("%d", 7 * (t <= t)); }',
    "conio by path.c": IO + '#include "./conio.c"\n#include "C:/Dev-Cpp/include/Windows.h"\n'
    'int main() { printf("%d", LIGHTGRAY * TRUE); }',
    "only for windows.cpp": IO + "#ifdef _WIN32\n#include <windows.h>\nint seven() { return 7 * TRUE; }\n#endif\n"
    '#include <iostream>\nint main() { printf("%d", seven()); }',
    "cpp20.cpp": IO + '#include <set>\nint main() { printf("%d", 7 * std::set<int>{1}.contains(1)); }',
}
ACCEPTED_AS_IT_IS = {
    "no return.cpp": IO + 'bool show() { printf("7"); }\nint main() { show(); }',
    "c in cpp.cpp": IO + '#include <stdlib.h>\nint main() { int *new = malloc(4); *new = 7; printf("%d", *new); }',
    "cpp in c.c": IO + 'void set(int &n) { n = 7; }\nint main() { int n; set(n); printf("%d", n); }',
    "implicit.c": 'int main() { printf("%d", seven()); }\nseven() { return 7; }',
    "own names.c": IO + "int delay, time;\nint getch() { return 7; }\nint main() { delay = time = getch(); "
    'printf("%d", delay); }',
    "conversions.cpp": STREAMS + 'int main() { cout << to_string(stoi("3") + (int)stod("4.0")); }',
    "literal.cpp": STREAMS + 'int main() { cout << "7"s; }',
    "own template.cpp": STREAMS + "template <class T> int to_string(const T &) { return 0; }\n"
    "int main() { cout << to_string(7); }",
    "narrowing.cpp": IO + 'int main() { int n = 7; struct { short x; } at = {n}; printf("%d", at.x); }',
    "uninitialised.cpp": IO + "void dirty() { int n[9] = {9, 9, 9, 9, 9, 9, 9, 9, 9}; }\n"
    'void show() { int n[9]; printf("%d", n[4] + 7); }\nint main() { dirty(); show(); }',
    "cp850 block.cpp": IO.encode() + b"int main() { printf(\"%d\", 7 * ('\xdb' == (char)219)); }\x1a",
}
NO_COMPILER_TAKES = {
    "no iostream": ("int main() { std::cout << 7; }", 1),
    "iostream too late": ("void f() { std::cout << 7; }\n#include <iostream>\nint main() {}", 1),
    "iostream switched off": ("#ifdef NEVER\n#include <iostream>\n#endif\nint main() { std::cout << 7; }", 4),
    "iostream later": ("#include <array>\nstd::array<std::ostream *, 1> a;\n#include <iostream>\nmain() {}", 2),
    "no using": ("#include <iostream>\nint main() { cout << 7; }", 2),
    "no vector": (STREAMS + "int main() { vector<int> v; }", 3),
    "used before declared": ("int main() { delay(1); }\nvoid delay(int) {}", 1),
    "const ignored": ("struct A { void f() {} };\nint main() { const A a = A(); a.f(); }", 2),
    "error after a repair": (STREAMS + 'int main() {\nstrlen("");\nint n = 1\n}', (5, 6)),
}


def notes(submission, kind):
    return [note for note in submission.findings.notes if note.kind == kind]


@pytest.mark.parametrize("name", PORTABLE_ELSEWHERE)
def test_code_from_other_compilers_builds_with_a_note(built, output, name):
    submission = built({name: PORTABLE_ELSEWHERE[name]})
    assert output(submission) == b"7"
    assert notes(submission, "portability") or name in ("limits.cpp", "cpp20.cpp")  # newer libraries have these


@pytest.mark.parametrize("name", ACCEPTED_AS_IT_IS)
def test_sloppy_code_behaves_alike_on_every_compiler(built, output, name):
    submission = built({name: ACCEPTED_AS_IT_IS[name]})
    if name == "uninitialised.cpp" and not submission.native.toolchain.initialises_locals:
        pytest.skip("this compiler cannot zero locals")
    assert output(submission) == b"7"


@pytest.mark.parametrize("name", NO_COMPILER_TAKES)
def test_wrong_code_fails_at_its_line(built, name):
    source, lines = NO_COMPILER_TAKES[name]
    assert built({"warm.cpp": STREAMS + "int main() {}"}).program  # so a precompiled <iostream> is at hand
    check = built({"src/hanoi.cpp": source}).findings.checks[-1]
    assert check.status is Status.FAIL
    assert check.location.file == "src/hanoi.cpp"
    assert check.location.line in (lines if isinstance(lines, tuple) else (lines,))
    assert "submission-" not in check.detail


def test_an_error_in_a_header_of_another_folder_is_located(built):
    submission = built({"src/hanoi.cpp": '#include "Pila.h"\nint main() {}', "inc/Pila.h": "\nint n = m;"})
    assert submission.findings.checks[-1].location == Location("inc/Pila.h", 2)


def test_a_member_that_is_never_defined_is_named(built, pila):
    pila["07Pila.cpp"] = pila["07Pila.cpp"].replace("Pila::Apilar(int valor) { datos[cima++] = valor;", "Apilar() {")
    check = built(pila).findings.checks[-1]
    assert check.message == "The program compiles but does not link: Pila::Apilar(int) is used, but no file defines it."
    assert check.location == Location("07hanoi.cpp", 3)


@pytest.mark.parametrize(
    "source",
    [
        "#include <graphics.h>\nint main() {}",
        "#include <windows.h>\nint main() { CopyFile(0, 0, 0); }",
        "#include <windows.h>\nint main() { GetAsyncKeyState(1); }",
    ],
)
def test_what_this_machine_lacks_is_for_review(built, source):
    check = built({"hanoi.cpp": source}).findings.checks[-1]
    assert check.status is Status.REVIEW
    assert check.settle


def test_warnings_point_at_their_line(built):
    submission = built({"hanoi.cpp": "int f(int n) {\nif (n = 1) return 0;\nreturn 1; }\nint main() {}"})
    assert [note.location for note in notes(submission, "warning")] == [Location("hanoi.cpp", 2)]


def test_a_rubric_can_refuse_windows_code(built):
    submission = built({"hanoi.cpp": "\n#include <conio.h>\nint main() {}"}, Rulings(windows_code=False))
    check = submission.findings.checks[-1]
    assert (check.status, check.location) == (Status.FAIL, Location("hanoi.cpp", 2))


@pytest.mark.parametrize("fault", ["*(volatile int *)0 = n;", "std::string().at(n);", "play(n + 1);"])
def test_a_crash_is_located(built, box, fault):
    source = (
        "#include <cstdio>\n#include <string>\nvoid play(int n) { " + fault + "\n}\n"
        'int main() { int n; scanf("%d", &n); printf("no newline"); play(n); }'
    )
    submission = built({"src/hanoi.cpp": source})
    outcome = box.run(submission.program, b"1\n")
    assert outcome.state is State.CRASHED
    assert b"no newline" in outcome.output
    assert submission.locate_crash(["1\n"], outcome.output) == Location("src/hanoi.cpp", 3)


def test_no_compiler_is_one_sentence(built, pila, monkeypatch, tmp_path):
    monkeypatch.delenv("CXX", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(UsageError, match=r"^No C\+\+ compiler was found: install"):
        built(pila)


@pytest.mark.parametrize(("command", "message"), [("g++-0", "not installed"), ("false", "does not work")])
def test_a_wrong_compiler_is_one_sentence(built, pila, monkeypatch, command, message):
    monkeypatch.setenv("CXX", command)
    with pytest.raises(UsageError, match=message):
        built(pila)


@pytest.mark.skipif(not shutil.which("clang++"), reason="needs clang")
def test_clang_builds_windows_code(built, output, monkeypatch):
    monkeypatch.setenv("CXX", "clang++")
    source = STREAMS + '#include <conio.h>\nbool f() { cout << strlen("abcdefg"); }\nvoid main() { f(); return; }'
    submission = built({"hanoi.cpp": source})
    assert submission.compiler.startswith("clang")
    assert output(submission) == b"7"


def test_a_warning_is_never_shown_in_fragments(built):
    submission = built({"hanoi.cpp": "struct A { int a, b; A() : b(1), a(2) {} };\nint main() { return A().a; }"})
    assert notes(submission, "warning") == []
