// The dialogue of the Towers of Hanoi: discs, towers and moves. It reads as students do, with a bare cin.
#include <conio.h>
#include <unistd.h>
#if __has_include(<sys/resource.h>)
#include <sys/resource.h>
#endif

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <map>
#include <sstream>

#include "kit.h"

using namespace std;

static const string *find(const string &key) {
    static map<string, string> all;
    if (all.empty()) {
        ifstream file("settings.txt");
        for (string key; getline(file, key, '=');) getline(file, all[key], '~'), file.ignore();
    }
    auto found = all.find(key);
    return found == all.end() ? nullptr : &found->second;
}

bool has(const string &key) { return find(key); }
string get(const string &key) { return has(key) ? *find(key) : ""; }
int number(const string &key) { return atoi(get(key).c_str()); }
bool lists(const string &key, const string &word) { return has(key) && (" " + get(key) + " ").find(" " + word + " ") != string::npos; }

vector<string> words(const string &key) {
    vector<string> all;
    istringstream text(get(key));
    for (string word; text >> word;) all.push_back(word);
    return all;
}

string replaced(string text, const string &old, const string &with) {
    for (size_t at = 0; (at = text.find(old, at)) != string::npos; at += with.size()) text.replace(at, old.size(), with);
    return text;
}

static bool midLine, quit, magnetic;
static string player, history, attempts, mistake, lastLine = "?";
static int refusals, allowed;

static bool habit(const string &name) { return lists("habits", name); }

static string line() {
    string text;
    if (midLine) getline(cin, text);
    midLine = false;
    getline(cin, text);
    return text;
}

static string word() {
    if (habit("single-keys")) return string(1, getch());
    if (habit("whole-lines")) return line();
    string text;
    midLine = true;
    cin >> text;
    return text;
}

static int integer() {
    if (habit("single-keys") || habit("whole-lines")) return atoi(word().c_str());
    int value = 0;
    midLine = true;
    if (!(cin >> value) && !cin.eof()) misbehave("letter");
    return value;
}

static int top(int tower) { return tower < 0 || towers[tower].empty() ? 0 : towers[tower].back(); }
static string name(int tower) { return tower < 0 ? "?" : words("names")[tower]; }

// The grader skips waits on clock(), so this one goes by the processor time used.
static void spin() {
#if __has_include(<sys/resource.h>)
    for (rusage used = {}; used.ru_utime.tv_usec + used.ru_stime.tv_usec < 150000;) getrusage(RUSAGE_SELF, &used);
#endif
}

static string goal() {
    vector<int> kept[3] = {{}, {}, {}};
    for (int disc = discs; disc > 0; disc--) kept[2].push_back(disc);
    swap(kept, towers);
    string drawn = board();
    swap(kept, towers);
    return drawn;
}

static void play();

static void say(const string &key) {
    string text = get(key);
    for (size_t at = 0; at < text.size(); at++) {
        if (text[at] != '{') {
            cout << text[at];
            continue;
        }
        string field = text.substr(at + 1, text.find('}', at) - at - 1);
        at += field.size() + 1;
        if (field == "board") cout << board();
        else if (field == "goal") cout << goal();
        else if (field == "numbers") for (int disc = 1; disc <= discs; disc++) cout << "0 0 " << disc << "\n";
        else if (field == "first-tower") { string all = board(); cout << all.substr(0, all.find("Torre 2")); }
        else if (field == "history") cout << history;
        else if (field == "attempts") cout << attempts;
        else if (field == "mistake") cout << mistake;
        else if (field == "at-random") cout << words("cheers")[(getpid() + moves) % words("cheers").size()];
        else if (field == "if-last-life") say(refusals >= number("lives") ? "last-life" : "life-left");
        else if (field == "crosses") cout << string(refusals % 9, 'x');
        else if (field == "cheer") cout << words("cheers")[moves % words("cheers").size()];
        else if (field == "if-emptied") say(towers[origin].empty() ? "emptied" : "");
        else if (field == "if-alone") say(towers[destination].size() == 1 ? "alone" : "");
        else if (field == "if-moved") say(moves ? "begun" : "");
        else if (field == "if-odd") say(moves % 2 ? "odd" : "");
        else if (field == "score") cout << 1000 - 10 * moves;
        else if (field == "n") cout << discs;
        else if (field == "n+1") cout << discs + 1;
        else if (field == "while-short") say(moves > 40 ? "long" : "short");
        else if (field == "moves") cout << moves;
        else if (field == "moves+1") cout << moves + 1;
        else if (field == "refusals") cout << refusals;
        else if (field == "minimum") cout << minimum();
        else if (field == "excess") cout << moves - minimum();
        else if (field == "from") cout << name(origin);
        else if (field == "to") cout << name(destination);
        else if (field == "top-from") cout << top(origin);
        else if (field == "top-to") cout << top(destination);
        else if (field == "player") cout << player;
        else if (field == "name") player = line();
        else if (field == "name-after-a-key") getline(cin, player);
        else if (field == "word") word();
        else if (field == "enter") line();
        else if (field == "zero") while (integer()) say("again-zero");
        else if (field == "four-to-spare") allowed = minimum() + 4;
        else if (field == "game") play();
        else if (field == "one-more") discs = 4;
        else if (field == "typed-size") discs = integer();
        else if (field == "listed-size") cin >> discs, discs += 2;
        else if (field == "size-on-1") { if (integer() == 1) say("setting"), discs = integer(), say("menu-2"); }
        else if (field == "if-first-game") { static int games; say(games++ ? "" : "first-game"); }
        else if (field == "size-on-4") { if (integer() == 4) say("setting"), discs = integer(); }
        else if (field == "limit") allowed = integer();
        else if (field == "homes") {
            for (int disc = 1; disc <= discs; disc++)
                for (int t = 0; t < 3; t++)
                    if (count(towers[t].begin(), towers[t].end(), disc)) cout << "El disco " << disc << " esta en la torre " << t + 1 << "\n";
        }
        else if (field == "holders") {
            for (int t = 0, place = 0; t < 3; t++)
                if (top(t)) cout << ++place << ") La " << char('A' + t) << "\n";
        }
        else if (field == "variant") magnetic = word() == "y";
        else if (field == "only-1") { for (cout.flush(); getch() != '1';) {} }
        else if (field == "only-enter") { for (cout.flush(); getch() > ' ';) {} }
        else if (field == "key") cout.flush(), getch();
        else if (field == "pause") cout.flush(), system("pause");
        else if (field == "cls") cout.flush(), system("cls");
        else if (field == "sleep") cout.flush(), sleep(1);
        else if (field == "spin") spin();
        else if (field == "exit") exit(0);
        else if (field == "if-on-2") say(int(towers[1].size()) == discs ? "on-2" : "");
        else if (field == "leave-on-3") { if (word() == "3") exit(0); }
        else if (field == "line-or-leave") { if (line() == "3") say("quit"), exit(0); }
        else if (field == "crash") cout.flush(), raise(SIGSEGV);
        else if (field == "verdict") say(moves == minimum() ? "perfect" : "imperfect");
        else say(field);
    }
    cout.flush();
}

// From 0, or -1 for a tower that the game does not have.
static int towerNamed(const string &text, const string &list = "names") {
    vector<string> names = words(list);
    for (int t = 0; t < 3; t++)
        if (text == names[t] || (habit("initials-will-do") && text == names[t].substr(0, 1))) return t;
    return bug("4-is-3") && text == "4" ? 2 : bug("negative-is-1") && text == "-1" ? 0 : -1;
}

static int askTower(const string &prompt) {
    for (;;) {
        say(prompt);
        string list = prompt == "destination" && has("destinations") ? "destinations" : "names";
        string text = isdigit(get(list)[0]) ? to_string(integer()) : word();
        if (has("own-exit")) lastLine = text;
        if (habit("echoes")) cout << text << "\n";
        int tower = towerNamed(text, list);
        if (tower >= 0 || !lists("asks-again", prompt) || (has("only-exit") && text == get("only-exit")) || (has("no-exit") && text != get("no-exit")) || !cin) return tower;
        say("bad-tower");
    }
}

// Reads origin and destination. False if the move is over before it is complete.
static bool askMove() {
    string notation = get("notation");
    if (notation == "menu") {
        say("origin");
        size_t choice = integer();
        vector<string> pairs = words("pairs");
        if (habit("keys-are-pairs")) {
            size_t code = choice;
            choice = std::find(pairs.begin(), pairs.end(), to_string(code)) - pairs.begin() + 1;
            if (code && choice > pairs.size()) return false;
        }
        if (has("menu-way-out")) lastLine = to_string(choice);
        quit = choice < 1 || choice > pairs.size();
        if (!quit) origin = pairs[choice - 1][0] - '1', destination = pairs[choice - 1][1] - '1';
        return !quit;
    }
    if (notation == "line") {
        say("origin");
        string text = lastLine = line(), between = get("separator");
        if (text.rfind(get("command"), 0)) return false;
        text.erase(0, get("command").size());
        size_t cut = between.empty() ? 1 : text.find(between, 1);
        origin = towerNamed(text.substr(0, cut));
        destination = cut < text.size() ? towerNamed(text.substr(cut + between.size())) : -1;
        return !(quit = origin < 0 || destination < 0);
    }
    if (notation == "disc") {
        say("which");
        string glued = habit("lettered-discs") ? word() : "";
        int disc = glued.empty() ? integer() : glued[0] - 'A' + 1;
        if (habit("1-is-largest")) disc = discs + 1 - disc;
        if (has("values")) disc = (disc + 1) / 2;
        destination = glued.empty() ? askTower("destination") : towerNamed(glued.substr(1));
        if ((quit = destination < 0)) return false;
        for (origin = 0; origin < 3; origin++)
            if (disc && top(origin) == disc) return true;
        if (bug("moves-a-covered-disc") && disc > 0 && disc <= discs) {
            for (auto &tower : towers) tower.erase(remove(tower.begin(), tower.end(), disc), tower.end());
            return towers[destination].push_back(disc), say("moved"), false;
        }
        return origin = -1, say("covered"), false;
    }
    if (notation == "destination-first") destination = askTower("destination");
    origin = askTower("origin");
    if (habit("offers-only-towers-with-discs")) {
        int place = origin;
        for (origin = 0; origin < 3 && (towers[origin].empty() || place--);) origin++;
        if (origin == 3) origin = -1;
    }
    if (origin == 2 && bug("quits-on-origin-3")) origin = -1;
    if (origin < 0 && habit("quits-at-once")) return quit = true, false;
    if (origin >= 0 && towers[origin].empty() && habit("refuses-early")) {
        moves += lists("counted", "empty"), refusals++;
        return say("empty"), say("refused"), false;
    }
    if (has("which")) say("which"), integer();
    if (notation != "destination-first") destination = askTower("destination");
    if (notation == "other-two" && destination >= 0) destination = destination > 1 ? -1 : destination + (destination >= origin);
    return !(quit = origin < 0 || destination < 0);
}

static void playMove() {
    static const char *KINDS[] = {"moved", "empty", "size", "same"};
    if ((bug("ignores-moves-to-1") && destination == 0) || (bug("sticks-after-one-move") && moves)) return say("moved");
    static Result result = MOVED;
    if (bug("sticks-after-a-refusal") && (result == EMPTY || result == SIZE)) return say("empty");
    if (magnetic && origin == 2 && destination == 0) return say("moved");
    for (;;) {
        result = attempt();
        string kind = KINDS[result];
        if ((result == EMPTY || result == SIZE) && moves > 2 && bug("refusals-crash-later")) raise(SIGSEGV);
        moves += result == MOVED || (lists("counted", kind) && !(bug("counts-refusals-from-1") && origin));
        refusals += result != MOVED;
        if (has("room") && moves > number("room")) raise(SIGSEGV);
        if (result == MOVED) history += " " + name(origin) + "-" + name(destination);
        attempts = attempts.substr(attempts.size() > 20 ? 4 : 0) + " " + name(origin) + "-" + name(destination);
        if (result == EMPTY || result == SIZE) mistake = name(origin) + "->" + name(destination);
        say(kind);
        if (bug("3-to-1-says-empty-too") && origin == 2 && destination == 0 && result != EMPTY) say("empty");
        if (result == MOVED) return;
        if (has("question")) {
            say("question");
            if (word() == get("question-swaps")) swap(origin, destination), attempt(), say("moved");
        }
        if (lists("asks-origin-again", kind)) {
            if ((quit = (origin = askTower("retry")) < 0)) return;
            continue;
        }
        if (lists("asks-both-again", kind)) {
            origin = askTower("retry"), destination = askTower("nothing");
            if ((quit = origin < 0 || destination < 0)) return;
            continue;
        }
        if (!lists("insists", kind)) return say("refused");
        if ((destination = askTower("destination")) < 0) return void(quit = !habit("other-keys-cancel"));
        if (bug("checks-only-once") && origin != destination && top(origin)) {
            towers[destination].push_back(top(origin)), towers[origin].pop_back(), moves++;
            return say("moved");
        }
    }
}

static bool chooseDiscs() {
    if (!has("discs") || (moves && habit("keeps-its-discs"))) return true;
    for (;; say("bad-discs")) {
        say("discs");
        discs = integer();
        if (has("levels")) discs = discs >= 1 && discs <= int(words("levels").size()) ? stoi(words("levels")[discs - 1]) : 0;
        if (discs >= number("floor") && discs <= number("cap")) return true;
        if (habit("clamps-discs")) return discs = discs < number("floor") ? number("floor") : number("cap"), say("bad-discs"), true;
        if (habit("exits-on-bad-discs")) return say("bad-discs"), false;
    }
}

static void play() {
    if (!chooseDiscs()) return;
    setUp();
    quit = false, refusals = 0;
    say("start");
    while (!quit && !isOver() && !(has("lives") && refusals >= number("lives")) && !(allowed && moves >= allowed)) {
        say("turn");
        if (has("turn-plays")) {
            string choice = word();
            quit = choice == get("turn-exits") || !cin;
            if (choice != get("turn-plays")) {
                say("turn-" + choice);
                continue;
            }
        }
        if (askMove()) has("allowance") && moves >= number("allowance") ? say("spent") : playMove();
        bool ignored = bug("ignores-quit") || (bug("quits-only-on-two") && (origin >= 0 || destination >= 0));
        if (quit && has("restart-key") && lastLine == get("restart-key")) quit = false, setUp(), say("start");
        if (quit && ignored && cin && lastLine != get("own-exit")) quit = false, say("bad-tower");
        if (quit && has("sure")) say("sure"), quit = word() == "s" || !cin;
        if (has("round") && (moves == number("round") || (quit && cin))) say(quit ? "quit" : "lost"), setUp(), quit = false, say("start");
        if (!quit && isOver() && bug("wins-a-move-late")) askMove(), quit = false;
    }
    moves += quit && bug("counts-the-quit");
    say(quit ? "quit" : "won");
    discs += !quit && habit("next-level");
}

static void demonstrate() {
    discs = 3, setUp();
    for (string move : {"13", "12", "32", "13", "21", "23", "13"}) {
        say("step");
        origin = move[0] - '1', destination = move[1] - '1', attempt();
    }
    say("step");
    discs = number("fixed");
}

int main() {
    discs = number("fixed");
    say("intro");
    if (has("mode") && word() != get("mode")) return chooseDiscs(), 0;
    while (has("menu")) {
        say("menu");
        string choice = word();
        if (choice == get("menu-exits") || !cin) return say("bye"), 0;
        if (choice == get("menu-plays")) play();
        else if (choice == get("menu-shows")) demonstrate();
        else if (choice == get("menu-custom")) say("setting"), discs = integer(), play();
        else if (choice == get("menu-sets")) say("setting"), discs = integer();
        else if (habit("steps-discs") && (choice == "+" || choice == "-")) discs += choice == "+" ? 1 : -1;
        else say(has("menu-" + choice) ? "menu-" + choice : "bad-option");
    }
    do play(), say("again");
    while (cin && (habit("restarts") ? !quit : has("again") && (habit("again-unless-told") ? word() != "2" : word() == get("again-yes"))));
    say("bye");
    return number("status");
}
