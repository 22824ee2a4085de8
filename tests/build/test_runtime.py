"""A game sees a Windows console, on a real terminal, and never really sleeps."""

import shutil
import sys

import pytest

from hanoi_grader.results import Location, Status
from hanoi_grader.sandbox.model import State
from hanoi_grader.terminal import Terminal

SLEEP = b"\x1b]7770;sleep\x07"
CLEAR = b"\x1b[2J\x1b[H"
PAUSE = b"Presione una tecla para continuar . . . "
HEADERS = "".join(f"#include <{name}.h>\n" for name in ("stdio", "time", "unistd", "conio", "windows"))
needs_java = pytest.mark.skipif(not shutil.which("javac"), reason="needs a JDK")


@pytest.fixture
def talk(built, box):
    """Each turn's output, and whether it then waits for one key."""

    def play(files, *keys):
        submission = built(files)
        assert submission.program, submission.findings.checks[-1]
        with Terminal(box, submission.program) as terminal:
            turns = [terminal.start(), *map(terminal.send, keys)]
        assert [turn.state for turn in turns] == [State.WAITING] * len(keys) + [State.EXITED]
        return [(turn.output, turn.raw) for turn in turns]

    return play


def c(body):
    return {"hanoi.c": f"{HEADERS}int main() {{ int n; char word[9]; {body} return 0; }}"}


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        ("cls", CLEAR),
        ("/usr/bin/clear", CLEAR),
        ("cls || clear", CLEAR),
        ("@cls||clear", CLEAR),
        ("color 0A & title Hanoi && mode con cols=80 & chcp 65001 > nul", b""),
        ("cmd /c CLS", CLEAR),
        ("sleep 30; clear", SLEEP + CLEAR),
        ("timeout /t 30 >nul 2>&1", SLEEP),
        ("touch file", b""),
    ],
)
def test_shell_commands(talk, command, shown):
    expected = [(b"a" + shown + b"b", False)]
    assert talk(c(f'printf("a"); system("{command}"); printf("b");')) == expected
    assert talk({"hanoi.py": f'import os\nprint(end="a"); os.system("{command}"); print(end="b")'}) == expected


def test_pause_takes_one_key_and_not_what_scanf_left(talk):
    program = c('scanf("%d", &n); system("PAUSE"); system("pause>nul"); system("read -p \'Sigue\' x");')
    turns = talk(program, "3\n", "x", "\n", "\n")
    assert turns == [(b"", False), (PAUSE, True), (b"\n", True), (b"Sigue", False), (b"", False)]


def test_single_keys(talk):
    program = c('printf("?"); printf("%d", getch()); getche(); while (!kbhit()); putchar(_getch());')
    assert talk(program, "\n", "a", "b") == [(b"?", True), (b"13", True), (b"a", True), (b"b", False)]


def test_draining_the_keyboard_never_waits(talk):
    turns = talk(c('do { while (kbhit()) getch(); scanf("%d", &n); } while (n);'), *["1\n"] * 6, "0\n")
    assert not any(raw for _shown, raw in turns)


@pytest.mark.parametrize("discard", ["fflush(stdin)", "setbuf(stdin, NULL)", "rewind(stdin)"])
def test_pending_input_is_discarded(talk, discard):
    turns = talk(c(f'scanf("%d", &n); {discard}; gets(word); printf("[%s]", word);'), "3 left\n", "Ana\n")
    assert turns[-1] == (b"[Ana]", False)


def test_scanf_s_skips_the_sizes(talk):
    assert talk(c('scanf_s("%s %d", word, 9, &n); printf("%d%s", n, word);'), "A 3\n")[-1] == (b"3A", False)


def test_the_console_is_drawn_in_ansi(talk):
    body = (
        "HANDLE h = GetStdHandle(STD_OUTPUT_HANDLE); COORD at = {4, 2}; SetConsoleCursorPosition(h, at);"
        'SetConsoleTextAttribute(h, FOREGROUND_RED | FOREGROUND_INTENSITY); SetConsoleTitle("x"); gotoxy(1, 2);'
    )
    assert talk(c(body)) == [(b"\x1b[3;5H\x1b[0;91m\x1b[2;1H", False)]


def test_sleeps_are_skipped_and_marked(talk):
    body = (
        "time_t start = time(0); sleep(600); usleep(9); Sleep(600000); Beep(440, 9);"
        'printf("%d", (int)(time(0) - start)); while (time(0) < start + 1202);'
    )
    assert talk(c(body)) == [(SLEEP * 4 + b"1200" + SLEEP * 2, False)]


def test_cpp_sleeps_wide_streams_and_windows_locales(talk):
    source = """
        #include <iostream>
        #include <thread>
        int main() {
            system("cls");
            std::wcout.imbue(std::locale("spanish"));
            std::wcout << L"a";
            std::this_thread::sleep_for(std::chrono::hours(1));
            std::this_thread::sleep_until(std::chrono::steady_clock::now() + std::chrono::hours(1));
        }"""
    assert talk({"hanoi.cpp": source}) == [(CLEAR + b"a" + SLEEP * 2, False)]


def test_the_clock_starts_at_a_fixed_instant(talk):
    assert talk(c('printf("%ld", (long)time(0));')) == [(b"1700000000", False)]


def test_python_on_windows(talk):
    source = """\
        import msvcrt, os, random, subprocess, time
        from colorama import Fore, init
        from termcolor import colored
        init(autoreset=True)
        subprocess.run("cls", shell=True)
        time.sleep(600)
        print(Fore.RED + colored(random.randrange(1000), "green"), end="")
        print(msvcrt.getch(), end="")
        os.system("pause")
        exit()
        """
    first = CLEAR + SLEEP + b"\x1b[31m\x1b[32m864\x1b[0m"
    assert talk({"hanoi.py": source}, "\n", "x") == [(first, True), (b"b'\\r'" + PAUSE, True), (b"\n", False)]


@pytest.mark.skipif(sys.platform != "linux", reason="stands in for a function of libstdc++")
def test_a_random_device_repeats_at_each_launch(built, box):
    source = """#include <iostream>
        #include <random>
        int main() { std::random_device device; std::cout << device() << ' ' << device(); }"""
    program = built({"hanoi.cpp": source}).program
    first, second = (box.run(program).output for _ in range(2))
    assert first == second
    assert len(set(first.split())) == 2


@needs_java
def test_java_on_windows(built, box):
    game = """\
        package juego;
        import java.util.concurrent.TimeUnit;
        public class Hanoi {
            public static void main(String[] args) throws Exception {
                new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor();
                Thread.sleep(600000);
                TimeUnit.SECONDS.sleep(600);
                System.out.print("Thread.sleep año");
                new Pila().cima();
            }
        }"""
    stack = "package juego;\nclass Pila {\nint cima() { return (new int[0])[0]; } }"
    submission = built({"07hanoi.java": game.encode("cp1252"), "Pila.java": stack, "Otro.java": "class Otro { ? }"})
    assert [check.status for check in submission.findings.checks] == [Status.PASS, Status.PASS]
    outcome = box.run(submission.program)
    assert outcome.output.startswith(CLEAR + SLEEP * 2 + "Thread.sleep año".encode())
    assert submission.locate_crash([], outcome.output) == Location("Pila.java", 3)


@needs_java
def test_java_draws_the_same_random_numbers_at_each_launch(built, box):
    source = """import java.util.*;
        class Hanoi { public static void main(String[] a) {
            List<Integer> discs = Arrays.asList(1, 2, 3, 4, 5, 6, 7, 8, 9);
            Collections.shuffle(discs);
            System.out.print(new Random().nextInt() + ";" + new java.util.Random().nextInt() + ";");
            System.out.print(Math.random() + ";" + discs); } }"""
    program = built({"Hanoi.java": source}).program
    first, second = (box.run(program).output for _ in range(2))
    assert first == second
    assert len(set(first.split(b";"))) == 4


@needs_java
def test_a_java_error_is_located(built):
    check = built({"src/07hanoi.java": "public class Hanoi {\npublic static void main(String[] a) { x(); } }"})
    check = check.findings.checks[-1]
    assert (check.status, check.location) == (Status.FAIL, Location("src/07hanoi.java", 2))


@needs_java
def test_java_that_outgrows_the_stand_in_still_builds(built, output):
    source = """class Hanoi { public static void main(String[] a) {
        new ProcessBuilder("cls").redirectErrorStream(true); System.out.print(7); } }"""
    assert output(built({"Hanoi.java": source})) == b"7"


def test_windows_file_calls(talk):
    body = 'fclose(fopen("a", "w")); n = MoveFile("a", "b"); printf("%d%d%d", n, DeleteFile("a"), DeleteFile("b"));'
    assert talk(c(body)) == [(b"101", False)]


def test_backslashes_in_paths_and_closing_no_file(talk):
    body = r'putchar(fgetc(fopen("datos\\a.txt", "r"))); printf("%d", fclose(fopen("b", "r")));'
    assert talk(c(body) | {"datos/a.txt": "x"}) == [(b"x-1", False)]
