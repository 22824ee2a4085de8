/* Clocks, and text between its narrow and wide forms. */
HANOI_INLINE ULONGLONG GetTickCount64(void) { return hanoi_nanoseconds() / 1000000; }
HANOI_INLINE DWORD timeGetTime(void) { return hanoi_nanoseconds() / 1000000; }
HANOI_INLINE UINT timeBeginPeriod(UINT period_) { return 0; }
HANOI_INLINE UINT timeEndPeriod(UINT period_) { return 0; }
HANOI_INLINE BOOL QueryPerformanceFrequency(LARGE_INTEGER *ticks_) { return ticks_->QuadPart = 10000000, TRUE; }
HANOI_INLINE BOOL QueryPerformanceCounter(LARGE_INTEGER *at_) {
    return at_->QuadPart = hanoi_nanoseconds() / 100, TRUE;
}
HANOI_INLINE DWORD GetLastError(void) { return 0; }
HANOI_INLINE DWORD GetCurrentProcessId(void) { return 4096; }
HANOI_INLINE BOOL CloseHandle(HANDLE handle_) { return TRUE; }
#define lstrlen(text) ((int)strlen(text))
#define lstrlenA lstrlen
#define lstrcpy strcpy
#define lstrcat strcat
#define lstrcmp strcmp
#define wsprintf __builtin_sprintf
#define wsprintfA __builtin_sprintf

HANOI_INLINE int hanoi_to_utf8(unsigned code_, char *bytes_) {
    int count_ = code_ < 0x80 ? 1 : code_ < 0x800 ? 2 : code_ < 0x10000 ? 3 : 4, at_;
    for (at_ = count_ - 1; at_; at_--, code_ >>= 6) bytes_[at_] = (char)(0x80 | (code_ & 63));
    bytes_[0] = (char)(count_ == 1 ? code_ : 0xF00 >> count_ | code_);
    return count_;
}

/* Every code page but UTF-8 is taken for Latin-1. With no room given, these two only measure. */
HANOI_INLINE int MultiByteToWideChar(UINT page_, DWORD flags_, LPCSTR text_, int length_, LPWSTR wide_, int room_) {
    const char *end_ = text_ + (length_ < 0 ? strlen(text_) + 1 : (size_t)length_);
    int count_;
    for (count_ = 0; text_ < end_; count_++) {
        unsigned code_ = (BYTE)*text_++;
        int more_ = page_ != CP_UTF8 || code_ < 0xC0 ? 0 : code_ < 0xE0 ? 1 : code_ < 0xF0 ? 2 : 3;
        if (more_) code_ &= 63 >> more_;
        for (; more_ && text_ < end_ && (*text_ & 0xC0) == 0x80; more_--) code_ = code_ << 6 | (*text_++ & 63);
        if (room_ && count_ == room_) return 0;
        if (room_) wide_[count_] = (WCHAR)(more_ ? 0xFFFD : code_);
    }
    return count_;
}

HANOI_INLINE int WideCharToMultiByte(UINT page_, DWORD flags_, LPCWSTR wide_, int length_, LPSTR text_, int room_,
                                     LPCSTR fallback_, BOOL *fell_back_) {
    int count_ = 0, at_;
    if (fell_back_) *fell_back_ = FALSE;
    for (at_ = 0; length_ < 0 ? !at_ || wide_[at_ - 1] : at_ < length_; at_++) {
        char bytes_[4] = {(char)wide_[at_]};
        int size_ = page_ == CP_UTF8 ? hanoi_to_utf8(wide_[at_], bytes_) : 1;
        if (page_ != CP_UTF8 && wide_[at_] > 255) {
            bytes_[0] = fallback_ ? *fallback_ : '?';
            if (fell_back_) *fell_back_ = TRUE;
        }
        if (room_ && count_ + size_ > room_) return 0;
        if (room_) memcpy(text_ + count_, bytes_, size_);
        count_ += size_;
    }
    return count_;
}
