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
HANOI_INLINE BOOL SetConsoleTitle(LPCVOID title_) {
    return title_ && strncpy(hanoi_title, (LPCSTR)title_, MAX_PATH - 1);
}
HANOI_INLINE BOOL SetWindowText(HWND window_, LPCVOID title_) { return SetConsoleTitle(title_); }
HANOI_INLINE DWORD GetConsoleTitle(LPSTR title_, DWORD room_) {
    return __builtin_snprintf(title_, room_, "%s", hanoi_title);
}

HANOI_INLINE UINT GetConsoleCP(void) { return 850; }
HANOI_INLINE UINT GetConsoleOutputCP(void) { return 850; }
HANOI_INLINE UINT GetOEMCP(void) { return 850; }
HANOI_INLINE UINT GetACP(void) { return 1252; }
HANOI_INLINE BOOL SetConsoleCP(UINT page_) { return TRUE; }
HANOI_INLINE BOOL SetConsoleOutputCP(UINT page_) { return TRUE; }
HANOI_INLINE BOOL GetConsoleMode(HANDLE console_, LPDWORD mode_) { return *mode_ = 0, TRUE; }
HANOI_INLINE BOOL SetConsoleMode(HANDLE console_, DWORD mode_) { return TRUE; }
HANOI_INLINE BOOL SetConsoleCtrlHandler(PHANDLER_ROUTINE handler_, BOOL add_) { return TRUE; }
HANOI_INLINE BOOL FlushConsoleInputBuffer(HANDLE console_) { return TRUE; }
HANOI_INLINE BOOL MessageBeep(UINT kind_) { return TRUE; }
HANOI_INLINE void keybd_event(BYTE key_, BYTE scan_, DWORD flags_, ULONG_PTR extra_) {} /* Alt+Enter,
        for a full screen */
HANOI_INLINE UINT MapVirtualKey(UINT key_, UINT kind_) { return 0; }

HANOI_INLINE BOOL FillConsoleOutputAttribute(HANDLE console_, WORD colours_, DWORD count_, COORD from_,
        LPDWORD written_) {
    if (written_) *written_ = count_;
    return TRUE;
}

HANOI_INLINE BOOL GetConsoleCursorInfo(HANDLE console_, CONSOLE_CURSOR_INFO *info_) {
    info_->dwSize = 25;
    return info_->bVisible = TRUE;
}

HANOI_INLINE BOOL SetConsoleCursorInfo(HANDLE console_, const CONSOLE_CURSOR_INFO *info_) { return TRUE; }
HANOI_INLINE BOOL SetConsoleScreenBufferSize(HANDLE console_, COORD size_) { return TRUE; }
HANOI_INLINE BOOL SetConsoleScreenBufferInfoEx(HANDLE console_, CONSOLE_SCREEN_BUFFER_INFOEX *info_) { return TRUE; }
HANOI_INLINE BOOL SetConsoleWindowInfo(HANDLE console_, BOOL absolute_, const SMALL_RECT *area_) { return TRUE; }
HANOI_INLINE BOOL SetConsoleDisplayMode(HANDLE console_, DWORD mode_, COORD *size_) {
    if (size_) *size_ = GetLargestConsoleWindowSize(console_);
    return TRUE;
}

HANOI_INLINE COORD GetConsoleFontSize(HANDLE console_, DWORD font_) {
    COORD pixels_ = {8, 16};
    return pixels_;
}

HANOI_INLINE BOOL GetCurrentConsoleFont(HANDLE console_, BOOL largest_, CONSOLE_FONT_INFO *font_) {
    font_->dwFontSize = GetConsoleFontSize(console_, font_->nFont = 0);
    return TRUE;
}

HANOI_INLINE BOOL GetCurrentConsoleFontEx(HANDLE console_, BOOL largest_, CONSOLE_FONT_INFOEX *font_) {
    CONSOLE_FONT_INFOEX usual_ = {sizeof usual_, 0, {8, 16}, FF_MODERN, FW_NORMAL, L"Consolas"};
    *font_ = usual_;
    return TRUE;
}

HANOI_INLINE BOOL SetCurrentConsoleFontEx(HANDLE console_, BOOL largest_, CONSOLE_FONT_INFOEX *font_) { return TRUE; }

HANOI_INLINE HWND GetConsoleWindow(void) { return GetStdHandle(0); }
HANOI_INLINE HWND GetForegroundWindow(void) { return GetStdHandle(0); }
HANOI_INLINE HWND GetDesktopWindow(void) { return GetStdHandle(0); }
HANOI_INLINE HWND FindWindow(LPCVOID kind_, LPCVOID title_) { return GetStdHandle(0); }
HANOI_INLINE HMENU GetSystemMenu(HWND window_, BOOL revert_) { return GetStdHandle(0); }
HANOI_INLINE int GetSystemMetrics(int which_) { return 1024; }
HANOI_INLINE BOOL GetWindowRect(HWND window_, RECT *area_) {
    RECT whole_ = {0, 0, 1024, 1024};
    *area_ = whole_;
    return TRUE;
}

HANOI_INLINE BOOL GetClientRect(HWND window_, RECT *area_) { return GetWindowRect(window_, area_); }
HANOI_INLINE BOOL ShowWindow(HWND window_, int how_) { return TRUE; }
HANOI_INLINE BOOL ShowScrollBar(HWND window_, int bar_, BOOL shown_) { return TRUE; }
HANOI_INLINE BOOL SetForegroundWindow(HWND window_) { return TRUE; }
HANOI_INLINE BOOL MoveWindow(HWND window_, int x_, int y_, int width_, int height_, BOOL repaint_) { return TRUE; }
HANOI_INLINE BOOL SetWindowPos(HWND window_, HWND after_, int x_, int y_, int width_, int height_, UINT how_) {
    return TRUE;
}
HANOI_INLINE BOOL SetLayeredWindowAttributes(HWND window_, COLORREF key_, BYTE alpha_, DWORD flags_) { return TRUE; }
HANOI_INLINE LONG GetWindowLong(HWND window_, int which_) { return 0; }
HANOI_INLINE LONG SetWindowLong(HWND window_, int which_, LONG_PTR value_) { return 0; }
#define GetWindowLongA GetWindowLong
#define SetWindowLongA SetWindowLong
#define GetWindowLongPtr GetWindowLong
#define SetWindowLongPtr SetWindowLong
#define GetWindowLongPtrA GetWindowLong
#define SetWindowLongPtrA SetWindowLong
HANOI_INLINE BOOL DeleteMenu(HMENU menu_, UINT item_, UINT flags_) { return TRUE; }
HANOI_INLINE BOOL RemoveMenu(HMENU menu_, UINT item_, UINT flags_) { return TRUE; }
HANOI_INLINE BOOL EnableMenuItem(HMENU menu_, UINT item_, UINT flags_) { return TRUE; }
HANOI_INLINE BOOL DrawMenuBar(HWND window_) { return TRUE; }
