// The puzzle, and every bug that can be planted in it.
#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "kit.h"

vector<int> towers[3];
bool strays[3];
int discs, moves, origin, destination;
static int lastDisc, lastOrigin, lastDestination;

// With `bug-runs`, the bug strikes in only that many runs, which are counted in a file.
static bool strikes(const string &name) {
    if (!bug(name) || !has("bug-runs")) return bug(name);
    FILE *tally = fopen("strikes", "a");
    fputc('x', tally);
    long count = ftell(tally);
    fclose(tally);
    return count <= number("bug-runs");
}

void misbehave(const string &when) {
    if (bug(when + "-crashes")) raise(SIGSEGV);
    if (strikes(when + "-exits")) exit(0);
    while (bug(when + "-floods")) puts("Movimiento no permitido");
    for (volatile bool spin = bug(when + "-hangs"); spin;) {}
}

void setUp() {
    if (bug("at-most-4-discs") && discs > 4) discs = 4;
    int room = bug("room-for-3") ? 3 : bug("no-discs") ? 0 : 99;
    if (bug("always-4-discs")) discs = 4;
    for (auto &tower : towers) tower.clear();
    for (int disc = discs - bug("one-disc-short") + bug("one-disc-more"); disc > 0 && room--; disc--) towers[bug("scatters") ? disc % 3 : bug("starts-on-2")].push_back(disc);
    if (bug("shuffles") && discs > 2) std::swap(towers[0][discs - 3], towers[0][discs - 2]);
    moves = lastDisc = 0;
    lastOrigin = lastDestination = -1;
}

static bool tooLarge(const vector<int> &from, const vector<int> &to) {
    if (bug("no-size-check") || (bug("no-size-check-on-tower-2") && destination == 1)) return false;
    if (bug("refuses-from-3-past-three-discs") && discs > 3 && origin == 2) return true;
    if (bug("refuses-everything")) return true;
    if (bug("refuses-2-to-1") && origin == 1 && destination == 0 && !to.empty()) return true;
    if (bug("refuses-undoing") && origin == lastDestination && destination == lastOrigin) return true;
    if (bug("refuses-largest-to-2") && from.back() == discs && discs > 2 && destination == 1) return true;
    if (bug("refuses-towers-past-the-discs") && destination >= discs) return true;
    if (bug("refuses-disc-6") && from.back() == 6) return true;
    if (bug("only-neighbours") && origin + destination == 2) return true;
    if (bug("only-disc-1-onto-empty") && to.empty() && from.back() > 1) return true;
    if (to.empty()) return false;
    if (bug("size-rule-backwards")) return from.back() < to.back();
    if (bug("refuses-even-gaps") && (to.back() - from.back()) % 2 == 0) return true;
    if (bug("allows-next-size") && from.back() == to.back() + 1) return false;
    if (bug("allows-2-on-1-from-3-to-2") && origin == 2 && destination == 1 && from.size() == 2) return false;
    if (bug("allows-4-on-1") && from.back() == 4 && to.back() == 1) return false;
    return from.back() > (bug("compares-with-bottom") ? to.front() : to.back());
}

Result attempt() {
    if (bug("3-to-1-is-1-to-3") && origin == 2 && destination == 0) origin = 0, destination = 2;
    vector<int> &from = towers[origin], &to = towers[destination];
    if (from.empty() && to.empty()) misbehave("both-empty");
    if (origin == destination && !(lists("habits", "empty-before-same") && from.empty())) {
        misbehave("same");
        if (!from.empty() && bug("same-loses-disc")) from.pop_back();
        if (!from.empty() && bug("same-copies-disc")) from.push_back(int(from.back()));
        return SAME;
    }
    if (from.empty()) {
        misbehave("empty");
        if (origin == 2) misbehave("empty-3");
        if (bug("empty-moves-zero")) return to.push_back(0), MOVED;
        if (bug("empty-moves-last-disc") && lastDisc) return to.push_back(lastDisc), MOVED;
        strays[destination] = has("stray");
        if (bug("empty-pops-destination") && !to.empty()) to.pop_back();
        return EMPTY;
    }
    if (bug("takes-the-bottom-disc")) std::rotate(from.begin(), from.begin() + 1, from.end());
    if (tooLarge(from, to)) {
        misbehave("size");
        if (strikes("size-loses-disc")) from.pop_back();
        if (bug("size-loses-disc-below")) to.pop_back();
        if (bug("size-copies-3-to-1") && origin == 2 && destination == 0) from.push_back(int(from.back()));
        if (bug("size-resets-count")) moves = 0;
        return SIZE;
    }
    if (origin == 2 && destination == 0 && from.back() == 2) misbehave("disc-2-from-3-to-1");
    lastDisc = from.back(), lastOrigin = origin, lastDestination = destination;
    if (!(bug("copies-from-2") && origin == 1) && !bug("copies-every-disc")) from.pop_back();
    if (bug("third-disc-on-2-is-lost") && destination == 1 && to.size() == 2) return MOVED;
    if (bug("discs-vanish")) return MOVED;
    towers[bug("largest-never-leaves-3") && lastDisc == discs && origin == 2 ? 2 : destination].push_back(lastDisc);
    while (bug("fills-the-destination") && int(to.size()) < discs) to.push_back(lastDisc);
    return MOVED;
}

bool isOver() {
    bool won = bug("room-for-3") || bug("drawing-empties-the-towers") ? int(towers[2].size()) == discs : towers[0].empty() && towers[1].empty();
    if (bug("strays-spoil-the-win") && (strays[0] || strays[1])) return false;
    if (bug("never-wins") || bug("no-discs")) return false;
    if (bug("wins-at-once")) return moves > 0;
    if (bug("wins-on-2") && towers[0].empty() && towers[2].empty()) return true;
    if (bug("wins-only-on-2")) return towers[0].empty() && towers[2].empty();
    if (bug("wins-when-1-is-empty")) return towers[0].empty();
    if (bug("wins-a-disc-early")) return discs > 1 ? int(towers[2].size()) >= discs - 1 : won;
    if (bug("wins-with-3-discs")) return towers[2].size() == 3;
    if (bug("wins-only-from-1")) return won && lastOrigin == 0;
    if (bug("wins-only-in-minimum")) return won && moves == minimum();
    if (bug("ends-at-minimum") && moves >= minimum()) return true;
    return won || (has("limit") && moves >= number("limit"));
}

int minimum() {
    if (bug("minimum-2n+1")) return 2 * discs + 1;
    if (bug("minimum-xor")) return (2 ^ discs) - 1;
    if (bug("minimum-7")) return 7;
    if (bug("minimum-of-tower-3")) return (1 << towers[2].size()) - 1;
    return (1 << discs) - !bug("minimum-2^n");
}
