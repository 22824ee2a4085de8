// The drawing.
#include <algorithm>

#include "kit.h"

using std::to_string;

static string repeated(const string &text, int times) {
    string all;
    while (times-- > 0) all += text;
    return all;
}

// {k} is the disc's number, {a} its letter, {c} its colour, {*x} is x once for each size, and {-x} once less.
static string mark(int disc) {
    int value = has("values") ? stoi(words("values").at(disc)) : lists("habits", "1-is-largest") ? discs + 1 - disc : disc;
    string text = replaced(replaced(get("disc"), "{k}", to_string(value)), "{a}", string(1, 'a' + disc - 1));
    if (has("colours")) text = replaced(text, "{c}", words("colours").at(disc - 1));
    for (size_t open; (open = text.find('{')) != string::npos;) {
        size_t length = text.find('}', open) - open + 1;
        text.replace(open, length, repeated(text.substr(open + 2, length - 3), disc - (text[open + 1] == '-')));
    }
    return text;
}

static int width(const string &text) {
    int count = 0;
    for (size_t i = 0; i < text.size(); i++) {
        if (text[i] == '\033') i = text.find('m', i);
        else count += has("encoding") || (text[i] & 0xC0) != 0x80;
    }
    return count;
}

static int cellWidth() { return has("cell") ? number("cell") : width(mark(std::min(discs, 12))) + 2; }

static string cell(const string &text) {
    int spare = cellWidth() - width(text), left = lists("habits", "flush-left") ? 0 : spare / 2;
    return repeated(" ", left) + text + repeated(" ", spare - left);
}

static string label(const string &key, int tower, const vector<int> &held) {
    string name = words(has("labels") ? "labels" : "names").at(tower);
    return replaced(replaced(get(key), "{t}", name), "{height}", to_string(held.size()));
}

static string slot(const vector<int> &held, int level) {
    return replaced(get("index"), "{i}", to_string(level)) + (level < int(held.size()) ? mark(held[level]) : get("slot"));
}

static int height() { return has("height") ? number("height") : std::min(discs, 40) + number("headroom"); }

static string oneAfterAnother(const vector<int> *shown) {
    string text;
    bool stacked = get("layout") == "stacked";
    for (int place = 0; place < 3 - bug("draws-two-towers"); place++) {
        int t = lists("habits", "destination-on-top") && moves && destination >= 0 ? (destination + place) % 3 : place;
        int slots = std::max(has("slot") ? height() : 0, int(shown[t].size()));
        string held = shown[t].empty() ? get(strays[t] ? "stray" : "bare") : "";
        for (int i = 0; i < slots; i++) {
            string one = slot(shown[t], stacked || lists("habits", "top-first") ? slots - 1 - i : i);
            held += stacked ? cell(one) + "\n" : (i ? get("gap") : "") + one;
        }
        string form = label(shown[t].empty() && has("bare-tower") ? "bare-tower" : "tower", t, shown[t]);
        text += replaced(form, "{discs}", held);
    }
    return text;
}

static string sideBySide(const vector<int> *shown) {
    auto across = [&](const string &key) {
        string line = repeated(" ", width(replaced(get("left"), "{level}", "1")));
        for (int t = 0; t < 3; t++) line += cell(label(key, t, shown[t])) + get("between");
        return has(key) ? line + "\n" : "";
    };
    int levels = lists("habits", "no-spare-levels") ? 0 : height();
    for (int t = 0; t < 3; t++) levels = std::max(levels, int(shown[t].size()));
    string text = across("above");
    for (int row = 0; row < levels; row++) {
        int level = levels - 1 - row;
        string line = replaced(get("left"), "{level}", to_string(level + 1));
        for (int t = 0; t < 3; t++) {
            int fromTop = row < int(shown[t].size()) ? int(shown[t].size()) - 1 - row : 99;
            int at = lists("habits", "hanging") ? row : lists("habits", "tops-level") ? fromTop : level;
            if (strays[t] && !at && shown[t].empty()) line += cell(get("stray")) + get("between");
            else line += (has("narrow") && at >= int(shown[t].size()) ? get("narrow") : cell(slot(shown[t], at))) + get("between");
        }
        line += replaced(get("right"), "{level}", to_string(level + 1)) + "\n";
        text += has("hollow") ? line + replaced(line, get("hollow"), " ") + line : repeated(line, number("thickness"));
    }
    string labels = across("below");
    if (has("beside-labels")) labels.insert(labels.size() - 1, get("beside-labels") + to_string(moves));
    return text + (has("base") ? repeated(get("base"), 3 * cellWidth()) + "\n" : "") + labels;
}

// Tower by tower, from the bottom up, and then the cursor goes below the drawing.
static string withTheCursor(const vector<int> *shown) {
    auto at = [](int row, int column) { return "\033[" + to_string(row) + ";" + to_string(column) + "H"; };
    static string before[3][64];
    string text;
    for (int t = 0; t < 3; t++) {
        for (int level = 0; level < height(); level++) {
            string now = cell(slot(shown[t], level));
            if (now != before[t][level] || !moves || !lists("habits", "draws-only-changes"))
                text += at(2 + height() - level, 3 + t * cellWidth()) + now;
            before[t][level] = now;
        }
        text += at(3 + height(), 3 + t * cellWidth()) + cell(label("below", t, shown[t]));
    }
    return text + at(5 + height(), 1) + "\033[J";
}

string board() {
    vector<int> shown[3] = {towers[0], towers[1], towers[2]};
    if (bug("drawing-empties-the-towers"))
        for (auto &tower : towers) tower.clear();
    if (bug("draws-2-as-3")) shown[1].swap(shown[2]);
    if (bug("draws-no-opening-discs") && !moves) shown[0].clear();
    if (bug("draws-opening-upside-down") && !moves) std::reverse(shown[0].begin(), shown[0].end());
    for (auto &tower : shown) {
        if (bug("draws-only-tops") && moves && tower.size()) tower.erase(tower.begin(), tower.end() - 1);
        if (bug("hides-bottom-discs") && tower.size()) tower.erase(tower.begin());
        if (bug("draws-heights"))
            for (size_t i = 0; i < tower.size(); i++) tower[i] = tower.size() - i;
    }
    if (bug("draws-2-with-the-largest"))
        for (size_t i = 0; i < shown[1].size(); i++) shown[1][i] = discs - i;
    if (bug("hides-a-disc-of-four") && discs == 4 && int(shown[0].size()) == number("hidden-at")) shown[0].pop_back();
    if (bug("draws-2-twice")) shown[2] = shown[1];
    if (bug("hides-full-tower-2") && int(shown[1].size()) == discs) shown[1].pop_back();
    if (bug("draws-3-upside-down")) std::reverse(shown[2].begin(), shown[2].end());
    if (bug("draws-a-move-late")) {
        static vector<int> previous[3];
        for (int t = 0; t < 3; t++) moves ? shown[t].swap(previous[t]) : void(previous[t] = shown[t]);
    }
    string layout = get("layout");
    return layout == "columns" ? sideBySide(shown) : layout == "cursor" ? withTheCursor(shown) : oneAfterAnother(shown);
}
