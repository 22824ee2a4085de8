/* Windows' types and the macros that go with them. Every name here is taken on Windows too. */
#define WINAPI
#define WINBASEAPI
#define WINUSERAPI
#define APIENTRY
#define CALLBACK
#define CONST const
#define VOID void
#ifndef TRUE
#define TRUE 1
#endif
#ifndef FALSE
#define FALSE 0
#endif
#define TEXT(text) text
#define MAX_PATH 260
#define LF_FACESIZE 32
#define ZeroMemory(place, size) memset(place, 0, size)
#define SecureZeroMemory(place, size) memset(place, 0, size)
#define FillMemory(place, size, value) memset(place, value, size)
#define CopyMemory(to, from, size) memcpy(to, from, size)
#define MoveMemory(to, from, size) memmove(to, from, size)
#define ARRAYSIZE(array) (sizeof(array) / sizeof *(array))
#define UNREFERENCED_PARAMETER(name) (void)(name)
#define LOBYTE(value) ((BYTE)(value))
#define HIBYTE(value) ((BYTE)((value) >> 8))
#define LOWORD(value) ((WORD)(value))
#define HIWORD(value) ((WORD)((value) >> 16))
#define MAKEWORD(low, high) ((WORD)(LOBYTE(low) | LOBYTE(high) << 8))
#define RGB(red, green, blue) ((red) | (green) << 8 | (blue) << 16)
#define GetRValue(colour) LOBYTE(colour)
#define GetGValue(colour) HIBYTE(colour)
#define GetBValue(colour) LOBYTE((colour) >> 16)
#if !defined __cplusplus && !defined max && !defined NOMINMAX
#define max(a, b) ((a) > (b) ? (a) : (b))
#define min(a, b) ((a) < (b) ? (a) : (b))
#endif

typedef int BOOL, WINBOOL, INT, LONG, INT32, HRESULT;
typedef unsigned char BYTE, UCHAR, BOOLEAN, UINT8, *PBYTE, *LPBYTE;
#ifndef WIN32_LEAN_AND_MEAN
typedef unsigned char byte, boolean;
#endif
typedef char CHAR, TCHAR, *PCHAR, *PSTR, *LPSTR, *LPTSTR;
typedef wchar_t WCHAR, *PWSTR, *LPWSTR;
typedef short SHORT, INT16;
typedef unsigned short WORD, USHORT, UINT16, *LPWORD;
typedef unsigned UINT, UINT32;
typedef unsigned long DWORD, ULONG, COLORREF, *PDWORD, *LPDWORD;
typedef long long LONGLONG, LONG64, INT64;
typedef unsigned long long ULONGLONG, ULONG64, UINT64, DWORD64;
typedef ptrdiff_t INT_PTR, LONG_PTR, LPARAM, LRESULT;
typedef size_t SIZE_T, UINT_PTR, ULONG_PTR, DWORD_PTR, WPARAM;
typedef float FLOAT;
typedef const char *PCSTR, *LPCSTR, *LPCTSTR;
typedef const wchar_t *PCWSTR, *LPCWSTR;
typedef const void *LPCVOID;
typedef void *HANDLE, *HWND, *HMENU, *HINSTANCE, *HMODULE, *PVOID, *LPVOID;
typedef void *HDC, *HGDIOBJ, *HPEN, *HBRUSH, *HFONT, *HBITMAP;
typedef INT_PTR (*FARPROC)();
typedef DWORD (*LPTHREAD_START_ROUTINE)(LPVOID);

typedef struct _COORD { SHORT X, Y; } COORD, *PCOORD;
typedef struct _SMALL_RECT { SHORT Left, Top, Right, Bottom; } SMALL_RECT, *PSMALL_RECT;
typedef struct tagRECT { LONG left, top, right, bottom; } RECT, *PRECT, *LPRECT;
typedef struct tagPOINT { LONG x, y; } POINT, *PPOINT, *LPPOINT;
typedef union _LARGE_INTEGER {
    __extension__ struct { UINT LowPart; LONG HighPart; };
    struct { UINT LowPart; LONG HighPart; } u;
    LONGLONG QuadPart;
} LARGE_INTEGER, *PLARGE_INTEGER;
typedef struct _SYSTEMTIME {
    WORD wYear, wMonth, wDayOfWeek, wDay, wHour, wMinute, wSecond, wMilliseconds;
} SYSTEMTIME, *LPSYSTEMTIME;
typedef struct _CONSOLE_CURSOR_INFO { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO, *PCONSOLE_CURSOR_INFO;
typedef struct _CONSOLE_SCREEN_BUFFER_INFO {
    COORD dwSize, dwCursorPosition;
    WORD wAttributes;
    SMALL_RECT srWindow;
    COORD dwMaximumWindowSize;
} CONSOLE_SCREEN_BUFFER_INFO, *PCONSOLE_SCREEN_BUFFER_INFO;
typedef struct _CONSOLE_SCREEN_BUFFER_INFOEX {
    ULONG cbSize;
    COORD dwSize, dwCursorPosition;
    WORD wAttributes;
    SMALL_RECT srWindow;
    COORD dwMaximumWindowSize;
    WORD wPopupAttributes;
    BOOL bFullscreenSupported;
    COLORREF ColorTable[16];
} CONSOLE_SCREEN_BUFFER_INFOEX, *PCONSOLE_SCREEN_BUFFER_INFOEX;
typedef struct _CONSOLE_FONT_INFO { DWORD nFont; COORD dwFontSize; } CONSOLE_FONT_INFO, *PCONSOLE_FONT_INFO;
typedef struct _CONSOLE_FONT_INFOEX {
    ULONG cbSize;
    DWORD nFont;
    COORD dwFontSize;
    UINT FontFamily, FontWeight;
    WCHAR FaceName[LF_FACESIZE];
} CONSOLE_FONT_INFOEX, *PCONSOLE_FONT_INFOEX;
typedef struct _CHAR_INFO {
    union { WCHAR UnicodeChar; CHAR AsciiChar; } Char;
    WORD Attributes;
} CHAR_INFO, *PCHAR_INFO;
typedef struct _KEY_EVENT_RECORD {
    BOOL bKeyDown;
    WORD wRepeatCount, wVirtualKeyCode, wVirtualScanCode;
    union { WCHAR UnicodeChar; CHAR AsciiChar; } uChar;
    DWORD dwControlKeyState;
} KEY_EVENT_RECORD;
typedef struct _MOUSE_EVENT_RECORD {
    COORD dwMousePosition;
    DWORD dwButtonState, dwControlKeyState, dwEventFlags;
} MOUSE_EVENT_RECORD;
typedef struct _WINDOW_BUFFER_SIZE_RECORD { COORD dwSize; } WINDOW_BUFFER_SIZE_RECORD;
typedef struct _INPUT_RECORD {
    WORD EventType;
    union {
        KEY_EVENT_RECORD KeyEvent;
        MOUSE_EVENT_RECORD MouseEvent;
        WINDOW_BUFFER_SIZE_RECORD WindowBufferSizeEvent;
    } Event;
} INPUT_RECORD, *PINPUT_RECORD;

#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define STD_INPUT_HANDLE ((DWORD)-10)
#define STD_OUTPUT_HANDLE ((DWORD)-11)
#define STD_ERROR_HANDLE ((DWORD)-12)
enum { MB_OK, MB_OKCANCEL, MB_YESNOCANCEL = 3, MB_YESNO, IDOK = 1, IDCANCEL, IDYES = 6, IDNO };
