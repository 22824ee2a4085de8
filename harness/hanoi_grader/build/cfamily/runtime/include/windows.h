/* The part of Windows that console games use, drawn with ANSI sequences.
   Parameters and locals end in an underscore, out of reach of a student's own macros. */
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
void Sleep(DWORD milliseconds_);
BOOL Beep(DWORD hertz_, DWORD milliseconds_);
DWORD GetTickCount(void);
void GetLocalTime(SYSTEMTIME *now_);
HANDLE GetStdHandle(DWORD which_);
BOOL SetConsoleTextAttribute(HANDLE console_, WORD attributes_);
BOOL SetConsoleCursorPosition(HANDLE console_, COORD place_);
BOOL GetConsoleScreenBufferInfo(HANDLE console_, CONSOLE_SCREEN_BUFFER_INFO *info_);
BOOL FillConsoleOutputCharacter(HANDLE console_, CHAR character_, DWORD count_, COORD from_, LPDWORD written_);
BOOL WriteConsole(HANDLE console_, const void *text_, DWORD count_, LPDWORD written_, LPVOID reserved_);
int MessageBox(HWND owner_, LPCSTR text_, LPCSTR title_, UINT buttons_);
BOOL DeleteFile(LPCSTR name_);
BOOL MoveFile(LPCSTR from_, LPCSTR to_);
BOOL hanoi_ignore(int unused_, ...);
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
