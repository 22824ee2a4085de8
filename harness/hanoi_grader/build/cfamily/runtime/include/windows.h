/* The part of Windows that console games use, drawn with ANSI sequences. */
#ifndef HANOI_WINDOWS_H
#define HANOI_WINDOWS_H
#include <ctype.h>
#include <hanoi_runtime.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#define WINAPI
#define CALLBACK
#define VOID void
#ifndef TRUE
#define TRUE 1
#endif
#ifndef FALSE
#define FALSE 0
#endif
#define TEXT(text) text
#define MAX_PATH 260
#define ZeroMemory(place, size) memset(place, 0, size)
#define RGB(red, green, blue) ((red) | (green) << 8 | (blue) << 16)
#if !defined __cplusplus && !defined max
#define max(a, b) ((a) > (b) ? (a) : (b))
#define min(a, b) ((a) < (b) ? (a) : (b))
#endif

typedef int BOOL, INT, LONG;
typedef unsigned char BYTE, UCHAR, byte, boolean;
typedef char CHAR, TCHAR, *LPSTR;
typedef wchar_t WCHAR;
typedef short SHORT;
typedef unsigned short WORD, USHORT;
typedef unsigned UINT;
typedef unsigned long DWORD, ULONG, COLORREF, *LPDWORD;
typedef long long LONGLONG;
typedef unsigned long long ULONGLONG;
typedef const char *LPCSTR, *LPCTSTR;
typedef void *HANDLE, *HWND, *HMENU, *HINSTANCE, *LPVOID;
typedef struct _COORD { SHORT X, Y; } COORD;
typedef struct _SMALL_RECT { SHORT Left, Top, Right, Bottom; } SMALL_RECT;
typedef struct tagRECT { LONG left, top, right, bottom; } RECT;
typedef struct _CONSOLE_CURSOR_INFO { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
typedef struct _SYSTEMTIME { WORD wYear, wMonth, wDayOfWeek, wDay, wHour, wMinute, wSecond, wMilliseconds; } SYSTEMTIME;
typedef struct _CONSOLE_SCREEN_BUFFER_INFO {
    COORD dwSize, dwCursorPosition;
    WORD wAttributes;
    SMALL_RECT srWindow;
    COORD dwMaximumWindowSize;
} CONSOLE_SCREEN_BUFFER_INFO;
typedef struct _CONSOLE_FONT_INFOEX {
    ULONG cbSize;
    DWORD nFont;
    COORD dwFontSize;
    UINT FontFamily, FontWeight;
    WCHAR FaceName[32];
} CONSOLE_FONT_INFOEX;

#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define STD_INPUT_HANDLE ((DWORD)-10)
#define STD_OUTPUT_HANDLE ((DWORD)-11)
#define STD_ERROR_HANDLE ((DWORD)-12)
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8
#define BACKGROUND_BLUE 16
#define BACKGROUND_GREEN 32
#define BACKGROUND_RED 64
#define BACKGROUND_INTENSITY 128
#define ENABLE_PROCESSED_OUTPUT 1
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 0x0004
enum { CP_ACP, CP_UTF8 = 65001, FF_DONTCARE = 0, FW_NORMAL = 400, FW_BOLD = 700 };
enum { MB_OK, MB_OKCANCEL, MB_YESNOCANCEL = 3, MB_YESNO, IDOK = 1, IDCANCEL, IDYES = 6, IDNO };
enum { MB_ICONERROR = 16, MB_ICONSTOP = 16, MB_ICONHAND = 16, MB_ICONQUESTION = 32, MB_ICONWARNING = 48 };
enum { MB_ICONEXCLAMATION = 48, MB_ICONINFORMATION = 64, MB_ICONASTERISK = 64 };
enum { SW_HIDE, SW_NORMAL, SW_MAXIMIZE = 3, SW_SHOWMAXIMIZED = 3, SW_SHOW = 5, SM_CXSCREEN = 0, SM_CYSCREEN };
enum { SND_SYNC, SND_ASYNC, SND_LOOP = 8, SND_FILENAME = 0x20000, KEYEVENTF_KEYUP = 2 };
enum { VK_BACK = 8, VK_TAB, VK_RETURN = 13, VK_MENU = 18, VK_ESCAPE = 27, VK_SPACE = 32 };
enum { VK_LEFT = 37, VK_UP, VK_RIGHT, VK_DOWN, VK_F11 = 122 };

HANOI_C void Sleep(DWORD milliseconds);
HANOI_C BOOL Beep(DWORD hertz, DWORD milliseconds);
HANOI_C DWORD GetTickCount(void);
HANOI_C void GetLocalTime(SYSTEMTIME *now);
HANOI_C HANDLE GetStdHandle(DWORD which);
HANOI_C BOOL SetConsoleTextAttribute(HANDLE console, WORD attributes);
HANOI_C BOOL SetConsoleCursorPosition(HANDLE console, COORD place);
HANOI_C BOOL GetConsoleScreenBufferInfo(HANDLE console, CONSOLE_SCREEN_BUFFER_INFO *info);
HANOI_C BOOL FillConsoleOutputCharacter(HANDLE console, CHAR character, DWORD count, COORD from, LPDWORD written);
HANOI_C BOOL WriteConsole(HANDLE console, const void *text, DWORD count, LPDWORD written, LPVOID reserved);
HANOI_C int MessageBox(HWND owner, LPCSTR text, LPCSTR title, UINT buttons);
HANOI_C BOOL DeleteFile(LPCSTR name);
HANOI_C BOOL MoveFile(LPCSTR from, LPCSTR to);
HANOI_C BOOL hanoi_ignore(int unused, ...);
#define DeleteFileA DeleteFile
#define MoveFileA MoveFile
#define GetTickCount64 GetTickCount
#define GetSystemTime GetLocalTime
#define FillConsoleOutputCharacterA FillConsoleOutputCharacter
#define WriteConsoleA WriteConsole
#define MessageBoxA MessageBox
#define ExitProcess exit
#define GetConsoleWindow() GetStdHandle(0)
#define GetConsoleOutputCP() 850
#define GetConsoleCP() 850
#define GetLastError() 0
#define GetSystemMetrics(which) 1024
static __inline COORD GetLargestConsoleWindowSize(HANDLE console) {
    CONSOLE_SCREEN_BUFFER_INFO info;
    GetConsoleScreenBufferInfo(console, &info);
    return info.dwMaximumWindowSize;
}
#define GetConsoleMode(console, mode) hanoi_ignore(*(mode) = 0, console)

/* These change nothing that a player reads. */
#define FillConsoleOutputAttribute(...) hanoi_ignore(0, __VA_ARGS__)
#define FlushConsoleInputBuffer(...) hanoi_ignore(0, __VA_ARGS__)
#define GetConsoleCursorInfo(...) hanoi_ignore(0, __VA_ARGS__)
#define GetCurrentConsoleFontEx(...) hanoi_ignore(0, __VA_ARGS__)
#define GetWindowRect(...) hanoi_ignore(0, __VA_ARGS__)
#define MessageBeep(...) hanoi_ignore(0, __VA_ARGS__)
#define MoveWindow(...) hanoi_ignore(0, __VA_ARGS__)
#define PlaySound(...) hanoi_ignore(0, __VA_ARGS__)
#define PlaySoundA(...) hanoi_ignore(0, __VA_ARGS__)
#define SetConsoleCP(...) hanoi_ignore(0, __VA_ARGS__)
#define SetConsoleCursorInfo(...) hanoi_ignore(0, __VA_ARGS__)
#define SetConsoleMode(...) hanoi_ignore(0, __VA_ARGS__)
#define SetConsoleOutputCP(...) hanoi_ignore(0, __VA_ARGS__)
#define SetConsoleScreenBufferSize(...) hanoi_ignore(0, __VA_ARGS__)
#define SetConsoleTitle(...) hanoi_ignore(0, __VA_ARGS__)
#define SetConsoleTitleA(...) hanoi_ignore(0, __VA_ARGS__)
#define SetConsoleTitleW(...) hanoi_ignore(0, __VA_ARGS__)
#define SetConsoleWindowInfo(...) hanoi_ignore(0, __VA_ARGS__)
#define SetCurrentConsoleFontEx(...) hanoi_ignore(0, __VA_ARGS__)
#define ShowWindow(...) hanoi_ignore(0, __VA_ARGS__)
#define keybd_event(...) hanoi_ignore(0, __VA_ARGS__)
#define sndPlaySound(...) hanoi_ignore(0, __VA_ARGS__)
#endif
