/* These change nothing that a player reads: titles, fonts, sounds, and the window's place and frame. */
typedef BOOL (*PHANDLER_ROUTINE)(DWORD);

/* Macros, because Visual C++ projects give them wide text and MinGW's narrow. */
#define PlaySound(...) hanoi_ignore(0, __VA_ARGS__)
#define PlaySoundA PlaySound
#define PlaySoundW PlaySound
#define sndPlaySound PlaySound
#define sndPlaySoundA PlaySound
#define mciSendString(...) (!hanoi_ignore(0, __VA_ARGS__))
#define mciSendStringA mciSendString
#define mciSendStringW mciSendString
#define SetConsoleTitleA SetConsoleTitle
#define SetConsoleTitleW SetConsoleTitle
#define SetWindowTextA SetWindowText
#define FindWindowA FindWindow
#define GetConsoleTitleA GetConsoleTitle
__attribute__((weak)) char hanoi_title[MAX_PATH]; /* one for all the program's files */
HANOI_INLINE BOOL SetConsoleTitle(LPCVOID title) { return title && strncpy(hanoi_title, (LPCSTR)title, MAX_PATH - 1); }
HANOI_INLINE BOOL SetWindowText(HWND window, LPCVOID title) { return SetConsoleTitle(title); }
HANOI_INLINE DWORD GetConsoleTitle(LPSTR title, DWORD room) {
    return __builtin_snprintf(title, room, "%s", hanoi_title);
}

HANOI_INLINE UINT GetConsoleCP(void) { return 850; }
HANOI_INLINE UINT GetConsoleOutputCP(void) { return 850; }
HANOI_INLINE UINT GetOEMCP(void) { return 850; }
HANOI_INLINE UINT GetACP(void) { return 1252; }
HANOI_INLINE BOOL SetConsoleCP(UINT page) { return TRUE; }
HANOI_INLINE BOOL SetConsoleOutputCP(UINT page) { return TRUE; }
HANOI_INLINE BOOL GetConsoleMode(HANDLE console, LPDWORD mode) { return *mode = 0, TRUE; }
HANOI_INLINE BOOL SetConsoleMode(HANDLE console, DWORD mode) { return TRUE; }
HANOI_INLINE BOOL SetConsoleCtrlHandler(PHANDLER_ROUTINE handler, BOOL add) { return TRUE; }
HANOI_INLINE BOOL FlushConsoleInputBuffer(HANDLE console) { return TRUE; }
HANOI_INLINE BOOL MessageBeep(UINT kind) { return TRUE; }
HANOI_INLINE void keybd_event(BYTE key, BYTE scan, DWORD flags, ULONG_PTR extra) {} /* Alt+Enter, for a full screen */
HANOI_INLINE UINT MapVirtualKey(UINT key, UINT kind) { return 0; }

HANOI_INLINE BOOL FillConsoleOutputAttribute(HANDLE console, WORD colours, DWORD count, COORD from, LPDWORD written) {
    if (written) *written = count;
    return TRUE;
}

HANOI_INLINE BOOL GetConsoleCursorInfo(HANDLE console, CONSOLE_CURSOR_INFO *info) {
    info->dwSize = 25;
    return info->bVisible = TRUE;
}

HANOI_INLINE BOOL SetConsoleCursorInfo(HANDLE console, const CONSOLE_CURSOR_INFO *info) { return TRUE; }
HANOI_INLINE BOOL SetConsoleScreenBufferSize(HANDLE console, COORD size) { return TRUE; }
HANOI_INLINE BOOL SetConsoleScreenBufferInfoEx(HANDLE console, CONSOLE_SCREEN_BUFFER_INFOEX *info) { return TRUE; }
HANOI_INLINE BOOL SetConsoleWindowInfo(HANDLE console, BOOL absolute, const SMALL_RECT *area) { return TRUE; }
HANOI_INLINE BOOL SetConsoleDisplayMode(HANDLE console, DWORD mode, COORD *size) {
    if (size) *size = GetLargestConsoleWindowSize(console);
    return TRUE;
}

HANOI_INLINE COORD GetConsoleFontSize(HANDLE console, DWORD font) {
    COORD pixels = {8, 16};
    return pixels;
}

HANOI_INLINE BOOL GetCurrentConsoleFont(HANDLE console, BOOL largest, CONSOLE_FONT_INFO *font) {
    font->dwFontSize = GetConsoleFontSize(console, font->nFont = 0);
    return TRUE;
}

HANOI_INLINE BOOL GetCurrentConsoleFontEx(HANDLE console, BOOL largest, CONSOLE_FONT_INFOEX *font) {
    CONSOLE_FONT_INFOEX usual = {sizeof usual, 0, {8, 16}, FF_MODERN, FW_NORMAL, L"Consolas"};
    *font = usual;
    return TRUE;
}

HANOI_INLINE BOOL SetCurrentConsoleFontEx(HANDLE console, BOOL largest, CONSOLE_FONT_INFOEX *font) { return TRUE; }

HANOI_INLINE HWND GetConsoleWindow(void) { return GetStdHandle(0); }
HANOI_INLINE HWND GetForegroundWindow(void) { return GetStdHandle(0); }
HANOI_INLINE HWND GetDesktopWindow(void) { return GetStdHandle(0); }
HANOI_INLINE HWND FindWindow(LPCVOID kind, LPCVOID title) { return GetStdHandle(0); }
HANOI_INLINE HMENU GetSystemMenu(HWND window, BOOL revert) { return GetStdHandle(0); }
HANOI_INLINE int GetSystemMetrics(int which) { return 1024; }
HANOI_INLINE BOOL GetWindowRect(HWND window, RECT *area) {
    RECT whole = {0, 0, 1024, 1024};
    *area = whole;
    return TRUE;
}

HANOI_INLINE BOOL GetClientRect(HWND window, RECT *area) { return GetWindowRect(window, area); }
HANOI_INLINE BOOL ShowWindow(HWND window, int how) { return TRUE; }
HANOI_INLINE BOOL ShowScrollBar(HWND window, int bar, BOOL shown) { return TRUE; }
HANOI_INLINE BOOL SetForegroundWindow(HWND window) { return TRUE; }
HANOI_INLINE BOOL MoveWindow(HWND window, int x, int y, int width, int height, BOOL repaint) { return TRUE; }
HANOI_INLINE BOOL SetWindowPos(HWND window, HWND after, int x, int y, int width, int height, UINT how) { return TRUE; }
HANOI_INLINE BOOL SetLayeredWindowAttributes(HWND window, COLORREF key, BYTE alpha, DWORD flags) { return TRUE; }
HANOI_INLINE LONG GetWindowLong(HWND window, int which) { return 0; }
HANOI_INLINE LONG SetWindowLong(HWND window, int which, LONG_PTR value) { return 0; }
#define GetWindowLongA GetWindowLong
#define SetWindowLongA SetWindowLong
#define GetWindowLongPtr GetWindowLong
#define SetWindowLongPtr SetWindowLong
#define GetWindowLongPtrA GetWindowLong
#define SetWindowLongPtrA SetWindowLong
HANOI_INLINE BOOL DeleteMenu(HMENU menu, UINT item, UINT flags) { return TRUE; }
HANOI_INLINE BOOL RemoveMenu(HMENU menu, UINT item, UINT flags) { return TRUE; }
HANOI_INLINE BOOL EnableMenuItem(HMENU menu, UINT item, UINT flags) { return TRUE; }
HANOI_INLINE BOOL DrawMenuBar(HWND window) { return TRUE; }
