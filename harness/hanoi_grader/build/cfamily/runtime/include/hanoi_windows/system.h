/* Clocks, and text between its narrow and wide forms. */
HANOI_INLINE ULONGLONG GetTickCount64(void) { return hanoi_nanoseconds() / 1000000; }
HANOI_INLINE DWORD timeGetTime(void) { return hanoi_nanoseconds() / 1000000; }
HANOI_INLINE UINT timeBeginPeriod(UINT period) { return 0; }
HANOI_INLINE UINT timeEndPeriod(UINT period) { return 0; }
HANOI_INLINE BOOL QueryPerformanceFrequency(LARGE_INTEGER *ticks) { return ticks->QuadPart = 10000000, TRUE; }
HANOI_INLINE BOOL QueryPerformanceCounter(LARGE_INTEGER *at) { return at->QuadPart = hanoi_nanoseconds() / 100, TRUE; }
HANOI_INLINE DWORD GetLastError(void) { return 0; }
HANOI_INLINE DWORD GetCurrentProcessId(void) { return 4096; }
HANOI_INLINE BOOL CloseHandle(HANDLE handle) { return TRUE; }
#define lstrlen(text) ((int)strlen(text))
#define lstrlenA lstrlen
#define lstrcpy strcpy
#define lstrcat strcat
#define lstrcmp strcmp
#define wsprintf __builtin_sprintf
#define wsprintfA __builtin_sprintf

HANOI_INLINE int hanoi_to_utf8(unsigned code, char *bytes) {
    int count = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4, at;
    for (at = count - 1; at; at--, code >>= 6) bytes[at] = (char)(0x80 | (code & 63));
    bytes[0] = (char)(count == 1 ? code : 0xF00 >> count | code);
    return count;
}

/* Every code page but UTF-8 is taken for Latin-1. With no room given, these two only measure. */
HANOI_INLINE int MultiByteToWideChar(UINT page, DWORD flags, LPCSTR text, int length, LPWSTR wide, int room) {
    const char *end = text + (length < 0 ? strlen(text) + 1 : (size_t)length);
    int count;
    for (count = 0; text < end; count++) {
        unsigned code = (BYTE)*text++;
        int more = page != CP_UTF8 || code < 0xC0 ? 0 : code < 0xE0 ? 1 : code < 0xF0 ? 2 : 3;
        if (more) code &= 63 >> more;
        for (; more && text < end && (*text & 0xC0) == 0x80; more--) code = code << 6 | (*text++ & 63);
        if (room && count == room) return 0;
        if (room) wide[count] = (WCHAR)(more ? 0xFFFD : code);
    }
    return count;
}

HANOI_INLINE int WideCharToMultiByte(UINT page, DWORD flags, LPCWSTR wide, int length, LPSTR text, int room,
                                     LPCSTR fallback, BOOL *fell_back) {
    int count = 0, at;
    if (fell_back) *fell_back = FALSE;
    for (at = 0; length < 0 ? !at || wide[at - 1] : at < length; at++) {
        char bytes[4] = {(char)wide[at]};
        int size = page == CP_UTF8 ? hanoi_to_utf8(wide[at], bytes) : 1;
        if (page != CP_UTF8 && wide[at] > 255) {
            bytes[0] = fallback ? *fallback : '?';
            if (fell_back) *fell_back = TRUE;
        }
        if (room && count + size > room) return 0;
        if (room) memcpy(text + count, bytes, size);
        count += size;
    }
    return count;
}
