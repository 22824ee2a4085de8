/* More ways to put text on the screen. All go through WriteConsole, which keeps them in order with printf. */
HANOI_INLINE BOOL WriteConsoleW(HANDLE console, const void *text, DWORD count, LPDWORD written, LPVOID reserved) {
    char bytes[4];
    DWORD at;
    if (written) *written = count;
    for (at = 0; at < count; at++)
        if (!WriteConsole(console, bytes, hanoi_to_utf8(((LPCWSTR)text)[at], bytes), 0, 0)) return FALSE;
    return TRUE;
}

/* CreateFile is absent, so every handle is the console's. */
HANOI_INLINE BOOL WriteFile(HANDLE console, LPCVOID text, DWORD count, LPDWORD written, LPVOID overlapped) {
    return WriteConsole(console, text, count, written, 0);
}

/* Writing to cells leaves the cursor where it was. */
HANOI_INLINE void hanoi_leave_cursor(int column, int row) {
    char move[32];
    WriteConsole(0, move, __builtin_sprintf(move, "\0337\033[%d;%dH", row + 1, column + 1), 0, 0);
}

HANOI_INLINE BOOL hanoi_return_cursor(void) { return WriteConsole(0, "\0338", 2, 0, 0); }

HANOI_INLINE void hanoi_put_cell(unsigned code, BOOL wide) {
    char bytes[4] = {code < ' ' ? ' ' : (char)code}; /* a cell holds no control character */
    WriteConsole(0, bytes, wide && code >= ' ' ? hanoi_to_utf8(code, bytes) : 1, 0, 0);
}

HANOI_INLINE BOOL hanoi_put_block(const CHAR_INFO *cells, BOOL wide, COORD size, COORD from, const SMALL_RECT *area) {
    CONSOLE_SCREEN_BUFFER_INFO before;
    int left = area->Left < 0 ? -area->Left : 0, top = area->Top < 0 ? -area->Top : 0, colours = -1, x, y;
    GetConsoleScreenBufferInfo(0, &before);
    for (y = top; area->Top + y <= area->Bottom && from.Y + y < size.Y; y++) {
        hanoi_leave_cursor(area->Left + left, area->Top + y);
        for (x = left; area->Left + x <= area->Right && from.X + x < size.X; x++) {
            const CHAR_INFO *cell = cells + (from.Y + y) * size.X + from.X + x;
            if (cell->Attributes != colours) SetConsoleTextAttribute(0, (WORD)(colours = cell->Attributes));
            hanoi_put_cell(wide ? cell->Char.UnicodeChar : (BYTE)cell->Char.AsciiChar, wide);
        }
        SetConsoleTextAttribute(0, (WORD)(colours = before.wAttributes));
        hanoi_return_cursor();
    }
    return TRUE;
}

HANOI_INLINE BOOL WriteConsoleOutputA(HANDLE out, const CHAR_INFO *cells, COORD size, COORD from, PSMALL_RECT area) {
    return hanoi_put_block(cells, FALSE, size, from, area);
}

HANOI_INLINE BOOL WriteConsoleOutputW(HANDLE out, const CHAR_INFO *cells, COORD size, COORD from, PSMALL_RECT area) {
    return hanoi_put_block(cells, TRUE, size, from, area);
}
#define WriteConsoleOutput WriteConsoleOutputA

HANOI_INLINE COORD GetLargestConsoleWindowSize(HANDLE console) {
    CONSOLE_SCREEN_BUFFER_INFO info;
    GetConsoleScreenBufferInfo(console, &info);
    return info.dwMaximumWindowSize;
}

HANOI_INLINE BOOL GetConsoleScreenBufferInfoEx(HANDLE console, CONSOLE_SCREEN_BUFFER_INFOEX *info) {
    CONSOLE_SCREEN_BUFFER_INFO plain;
    GetConsoleScreenBufferInfo(console, &plain);
    memcpy(&info->dwSize, &plain, sizeof plain); /* the same fields, in the same order */
    return TRUE;
}
