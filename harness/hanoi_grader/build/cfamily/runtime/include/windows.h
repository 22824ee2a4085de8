/* The part of Windows that console games use, drawn with ANSI sequences. */
#ifndef HANOI_WINDOWS_H
#define HANOI_WINDOWS_H
#include <ctype.h>
#include <hanoi_runtime.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <hanoi_windows/types.h>
#ifdef __cplusplus
extern "C" {
#endif
void Sleep(DWORD milliseconds);
BOOL Beep(DWORD hertz, DWORD milliseconds);
DWORD GetTickCount(void);
void GetLocalTime(SYSTEMTIME *now);
HANDLE GetStdHandle(DWORD which);
BOOL SetConsoleTextAttribute(HANDLE console, WORD attributes);
BOOL SetConsoleCursorPosition(HANDLE console, COORD place);
BOOL GetConsoleScreenBufferInfo(HANDLE console, CONSOLE_SCREEN_BUFFER_INFO *info);
BOOL FillConsoleOutputCharacter(HANDLE console, CHAR character, DWORD count, COORD from, LPDWORD written);
BOOL WriteConsole(HANDLE console, const void *text, DWORD count, LPDWORD written, LPVOID reserved);
int MessageBox(HWND owner, LPCSTR text, LPCSTR title, UINT buttons);
BOOL DeleteFile(LPCSTR name);
BOOL MoveFile(LPCSTR from, LPCSTR to);
BOOL hanoi_ignore(int unused, ...);
long long hanoi_nanoseconds(void);
#define DeleteFileA DeleteFile
#define MoveFileA MoveFile
#define GetSystemTime GetLocalTime
#define FillConsoleOutputCharacterA FillConsoleOutputCharacter
#define WriteConsoleA WriteConsole
#define MessageBoxA MessageBox
#define ExitProcess exit

/* These are inline, so that only a program that calls one pays for compiling it. */
#ifndef HANOI_RUNTIME_ITSELF
#define HANOI_INLINE static __inline
#include <hanoi_windows/constants.h>
#include <hanoi_windows/system.h>
#include <hanoi_windows/console.h>
#include <hanoi_windows/cosmetic.h>
#include <hanoi_windows/absent.h>
#endif
#ifdef __cplusplus
}
#endif
#endif
