// A game that talks, draws and goes wrong as its settings say. See ../README.md.
#include <string>
#include <vector>
using std::string;
using std::vector;

extern vector<int> towers[3];  // bottom first
extern bool strays[3];  // drawn on a tower while it has no disc
extern int discs, moves, origin, destination;

string get(const string &key);
bool has(const string &key);
int number(const string &key);
bool lists(const string &key, const string &word);
vector<string> words(const string &key);
string replaced(string text, const string &old, const string &with);
inline bool bug(const string &name) { return lists("bug", name); }

string board();

enum Result { MOVED, EMPTY, SIZE, SAME };
void misbehave(const string &when);
void setUp();
Result attempt();
bool isOver();
int minimum();
