"""Which files are the game and the class, in folders as students leave them."""

import pytest

from hanoi_grader.build import tree
from hanoi_grader.results import Location, Status

PROBAR = '#include "07Pila.h"\nint main() { Pila p; p.Apilar(1); }\n'
BROKEN_GAME = "int main() { torre disco origen }\n"


def statuses(submission):
    return [check.status.value for check in submission.findings.checks]


def test_a_tidy_submission_has_no_notes(built, output, pila):
    submission = built(pila)
    assert output(submission) == b"5"
    assert statuses(submission) == ["pass", "pass"]
    assert submission.findings.notes == []
    assert submission.stack.definition.name == "07Pila.h"
    assert [path.name for path in submission.stack.sources] == ["07Pila.cpp"]


def test_litter_old_copies_and_other_exercises_are_left_aside(built, output, pila):
    litter = {
        "ProbarPilas.cpp": PROBAR,
        "07hanoi - copia.cpp": BROKEN_GAME,
        "old/07hanoi.cpp": BROKEN_GAME,
        "07Pila_viejo.cpp": pila["07Pila.cpp"].replace("= valor", "= 0"),
        "Cola.cpp": "void Cola::Encolar() { unfinished }\n",
        "__MACOSX/._07hanoi.cpp": b"\0\5\x16\7",
        "cmake-build-debug/CMakeCXXCompilerId.cpp": "int main() {}\n",
        "07Pila.h.gch": b"stale",
        "notas.py": "print(1)\n",
    }
    submission = built(pila | litter)
    assert output(submission) == b"5"
    assert submission.findings.notes[-1].message.startswith("There are several programs. 07hanoi.cpp was graded")


def test_a_broken_game_is_not_replaced_by_its_old_copy(built, pila):
    submission = built(pila | {"07hanoi.cpp": BROKEN_GAME, "07hanoi_old.cpp": pila["07hanoi.cpp"]})
    assert statuses(submission) == ["pass", "fail"]
    assert submission.findings.checks[1].location == Location("07hanoi.cpp", 1)


@pytest.mark.parametrize(
    "names",
    [
        ("include/07Pila.h", "src/07Pila.cpp", "src/main.cpp"),
        ("07PILA.H", "07PILA.CPP", "07HANOI.CPP"),
        ("07Pila.h.txt", "07Pila.cpp.txt", "07hanoi.cpp.txt"),
        ("07Pila (1).h", "07Pila (1).cpp", "07hanoi (2).cpp"),
        ("práctica 3/Pila.hpp", "práctica 3/Pila.cc", "-hanoi.cxx"),
        ("07Pila.h", "07Pila.c", "07hanoi.c"),
    ],
)
def test_files_are_found_under_any_name(built, output, pila, names):
    submission = built(dict(zip(names, pila.values(), strict=True)))
    assert output(submission) == b"5"
    assert statuses(submission) == ["pass", "pass"]


@pytest.mark.parametrize("include", ["<07Pila.h>", '"pila.h"', r'"C:\Users\yo\07Pila.h"', '"07pila.cpp"'])
def test_includes_are_mended(built, output, pila, include):
    pila["07hanoi.cpp"] = pila["07hanoi.cpp"].replace('"07Pila.h"', include)
    assert output(built(pila)) == b"5"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252", "cp850"])
def test_any_encoding_with_accents_in_names(built, output, pila, encoding):
    files = {
        name: text.replace("cima", "tamaño").replace("\n", " // ¿año?\r\n").encode(encoding)
        for name, text in pila.items()
    }
    assert output(built(files)) == b"5"


def test_a_header_only_class_builds_but_lacks_its_source(built, output, pila):
    pila["07Pila.h"] = pila["07Pila.h"].replace("#endif", pila.pop("07Pila.cpp").partition("\n")[2] + "#endif")
    submission = built(pila)
    assert output(submission) == b"5"
    assert submission.findings.checks[0].message == "Not handed in: the class's own source file (Pila.cpp)."


def test_a_template_whose_header_includes_its_source(built, output):
    submission = built(
        {
            "Pila.h": 'namespace eda { template <class T> class Pila { public: T Cima(); }; }\n#include "Pila.cpp"\n',
            "Pila.cpp": "template <class T> T eda::Pila<T>::Cima() { return 7; }\n",
            "hanoi.cpp": '#include <cstdio>\n#include "Pila.h"\nint main() { printf("%d", eda::Pila<int>().Cima()); }',
        }
    )
    assert output(submission) == b"7"
    assert statuses(submission) == ["pass", "pass"]
    assert (submission.stack.name, submission.stack.template, submission.stack.sources) == ("eda::Pila", True, ())


def test_a_file_of_variables_alone_is_linked(built, output):
    game = '#include <cstdio>\nextern int discos;\nint main() { printf("%d", discos); }'
    assert output(built({"hanoi.cpp": game, "datos.cpp": "int discos = 3;"})) == b"3"


def test_a_main_in_a_comment_or_a_dead_block_does_not_count(built, output, pila):
    pila["07Pila.cpp"] += "/* int main() { } */\n#if 0\nint main() { }\n#endif\n"
    assert output(built(pila)) == b"5"


def test_a_class_that_only_calls_the_stack_is_not_the_stack(built):
    game = "class Juego { void f() { a.Apilar(1); a.Desapilar(); b->PilaVacia(); } };\nint main() {}"
    assert built({"hanoi.cpp": game}).stack is None


def test_the_exercise_chooses_between_a_game_and_a_solver(built):
    files = {
        "hanoi.cpp": 'int main() { int disco, torre; cin >> torre; puts("Movimiento inválido"); }',
        "recursivo.cpp": "int main() { int disco, torre; cin >> disco; }",
    }
    assert built(files).main.name == "hanoi.cpp"
    assert built(files, exercise="solver").main.name == "recursivo.cpp"


@pytest.mark.parametrize(
    ("removed", "missing"),
    [("07Pila.h", "header"), ("07Pila.cpp", "class's own source"), ("07hanoi.cpp", "game's source")],
)
def test_a_missing_file_is_named(built, pila, removed, missing):
    del pila[removed]
    submission = built(pila | {"ProbarPilas.cpp": PROBAR})
    assert statuses(submission) == ["fail", "fail"]
    assert missing in submission.findings.checks[0].message


def test_a_game_with_a_misspelt_main_was_still_handed_in(built, pila):
    pila["07hanoi.cpp"] = pila["07hanoi.cpp"].replace("main", "Main")
    assert statuses(built(pila)) == ["pass", "fail"]


def test_no_sources(built):
    submission = built({"memoria.pdf": b"%PDF"})
    assert (submission.language, statuses(submission)) == ("none", ["fail", "fail"])


def test_a_source_past_the_limit_is_for_review(built, pila):
    pila["07hanoi.cpp"] += " " * 20 + "x" * (tree.MAX_SOURCE_KB << 10)
    assert {check.status for check in built(pila).findings.checks} == {Status.REVIEW}


def test_a_link_out_of_the_folder_is_not_followed_and_nothing_is_written(built, hand_in, pila, tmp_path):
    folder = hand_in(pila)
    (tmp_path / "private.h").write_text("secret")
    (folder / "private.h").symlink_to(tmp_path / "private.h")
    submission = built(folder)
    assert submission.program
    assert set(submission.files) == set(pila)
    assert {path.name for path in folder.iterdir()} == {*pila, "private.h"}


def test_the_reference_class_replaces_a_broken_one(built, box, output, pila):
    pila["07Pila.h"] = pila["07Pila.h"].replace("int datos[MAX], cima;", "int datos[MAX]; static int cima;")
    pila["07Pila.cpp"] = pila["07Pila.cpp"].replace("= valor", "= 0") + "int Pila::cima = 0;\n"
    submission = built(pila)
    assert output(submission) == b"0"
    assert box.run(submission.with_reference_class()).output == b"5"


def test_a_game_that_needs_extra_members_has_no_reference_build(built, pila):
    pila["07Pila.h"] = pila["07Pila.h"].replace("Pila();", "Pila(); int Altura() { return cima; }")
    pila["07hanoi.cpp"] = pila["07hanoi.cpp"].replace(", disco)", ", torre.Altura())")
    submission = built(pila)
    assert submission.program
    assert submission.with_reference_class() is None


def test_the_class_source_may_hold_a_switched_off_main(built, output, pila):
    pila["07Pila.cpp"] += "#ifdef PRUEBA\nint main() { Pila p; }\n#endif\n"
    assert output(built(pila)) == b"5"


def test_a_test_program_is_not_made_the_game_by_its_comments(built, pila):
    del pila["07hanoi.cpp"]
    submission = built(pila | {"ProbarPilas.cpp": "// Torres de Hanoi: discos, origen y destino\n" + PROBAR})
    assert statuses(submission) == ["fail", "fail"]


def test_a_broken_leftover_that_shares_a_name_with_the_game_is_dropped(built, output, pila):
    assert output(built(pila | {"ejercicio1.cpp": "void disco() { unfinished }"})) == b"5"


def test_a_broken_program_with_a_rival_is_for_review(built):
    assert statuses(built({"entrega1.cpp": BROKEN_GAME, "entrega2.cpp": BROKEN_GAME}))[1] == "review"


def test_a_copy_of_the_windows_conio_gives_way_to_the_stand_in(built, output):
    files = {
        "conio2.h": "#include <_mingw.h>\nvoid __cdecl clrscr(void);",
        "conio.c": "void clrscr(void) { unfinished }",
        "hanoi.c": '#include "conio2.h"\nint main() { clrscr(); }',
    }
    assert output(built(files)) == b"\x1b[2J\x1b[H"


@pytest.mark.parametrize(
    "files", [{"hanoi.cpp": "", "Pila.h": "//", "Pila.cpp": "//"}, {"hanoi.py": "", "pila.py": ""}]
)
def test_an_empty_file_is_no_game(built, files):
    assert statuses(built(files)) == ["fail", "fail"]


def test_a_game_saved_as_a_test_is_still_the_game(built, output):
    game = '#include <iostream>\nint main() { int n = 5; if (!n) std::cin >> n; std::cout << "tower"; }\n'
    assert output(built({"test2.cpp": game})) == b"tower"
