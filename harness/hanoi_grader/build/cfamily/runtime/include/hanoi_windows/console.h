/* More ways to put text on the screen. All go through WriteConsole, which keeps them in order with printf. */
HANOI_INLINE BOOL WriteConsoleW(HANDLE console_, const void *text_, DWORD count_, LPDWORD written_, LPVOID reserved_) {
    char bytes_[4];
    DWORD at_;
    if (written_) *written_ = count_;
    for (at_ = 0; at_ < count_; at_++)
        if (!WriteConsole(console_, bytes_, hanoi_to_utf8(((LPCWSTR)text_)[at_], bytes_), 0, 0)) return FALSE;
    return TRUE;
}

/* CreateFile is absent, so every handle is the console's. */
HANOI_INLINE BOOL WriteFile(HANDLE console_, LPCVOID text_, DWORD count_, LPDWORD written_, LPVOID overlapped_) {
    return WriteConsole(console_, text_, count_, written_, 0);
}

/* Writing to cells leaves the cursor where it was. */
HANOI_INLINE void hanoi_leave_cursor(int column_, int row_) {
    char move_[32];
    WriteConsole(0, move_, __builtin_sprintf(move_, "\0337\033[%d;%dH", row_ + 1, column_ + 1), 0, 0);
}

HANOI_INLINE BOOL hanoi_return_cursor(void) { return WriteConsole(0, "\0338", 2, 0, 0); }

HANOI_INLINE void hanoi_put_cell(unsigned code_, BOOL wide_) {
    char bytes_[4] = {code_ < ' ' ? ' ' : (char)code_}; /* a cell holds no control character */
    WriteConsole(0, bytes_, wide_ && code_ >= ' ' ? hanoi_to_utf8(code_, bytes_) : 1, 0, 0);
}

HANOI_INLINE BOOL hanoi_put_block(const CHAR_INFO *cells_, BOOL wide_, COORD size_, COORD from_,
        const SMALL_RECT *area_) {
    CONSOLE_SCREEN_BUFFER_INFO before_;
    int left_ = area_->Left < 0 ? -area_->Left : 0, top_ = area_->Top < 0 ? -area_->Top : 0, colours_ = -1, x_, y_;
    GetConsoleScreenBufferInfo(0, &before_);
    for (y_ = top_; area_->Top + y_ <= area_->Bottom && from_.Y + y_ < size_.Y; y_++) {
        hanoi_leave_cursor(area_->Left + left_, area_->Top + y_);
        for (x_ = left_; area_->Left + x_ <= area_->Right && from_.X + x_ < size_.X; x_++) {
            const CHAR_INFO *cell_ = cells_ + (from_.Y + y_) * size_.X + from_.X + x_;
            if (cell_->Attributes != colours_) SetConsoleTextAttribute(0, (WORD)(colours_ = cell_->Attributes));
            hanoi_put_cell(wide_ ? cell_->Char.UnicodeChar : (BYTE)cell_->Char.AsciiChar, wide_);
        }
        SetConsoleTextAttribute(0, (WORD)(colours_ = before_.wAttributes));
        hanoi_return_cursor();
    }
    return TRUE;
}

HANOI_INLINE BOOL WriteConsoleOutputA(HANDLE out_, const CHAR_INFO *cells_, COORD size_, COORD from_,
        PSMALL_RECT area_) {
    return hanoi_put_block(cells_, FALSE, size_, from_, area_);
}

HANOI_INLINE BOOL WriteConsoleOutputW(HANDLE out_, const CHAR_INFO *cells_, COORD size_, COORD from_,
        PSMALL_RECT area_) {
    return hanoi_put_block(cells_, TRUE, size_, from_, area_);
}
#define WriteConsoleOutput WriteConsoleOutputA

HANOI_INLINE COORD GetLargestConsoleWindowSize(HANDLE console_) {
    CONSOLE_SCREEN_BUFFER_INFO info_;
    GetConsoleScreenBufferInfo(console_, &info_);
    return info_.dwMaximumWindowSize;
}

HANOI_INLINE BOOL GetConsoleScreenBufferInfoEx(HANDLE console_, CONSOLE_SCREEN_BUFFER_INFOEX *info_) {
    CONSOLE_SCREEN_BUFFER_INFO plain_;
    GetConsoleScreenBufferInfo(console_, &plain_);
    memcpy(&info_->dwSize, &plain_, sizeof plain_); /* the same fields, in the same order */
    return TRUE;
}
