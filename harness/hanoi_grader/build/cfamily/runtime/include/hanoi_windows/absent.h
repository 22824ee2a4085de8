/* Declared and never defined, because a terminal cannot do what they do. Helper code that the game cannot reach may
   call them; a game that can reach one does not link, and is left for review. Keep one to a line:
   the list is read from here. Text is LPCVOID, since it may be narrow or wide. */
BOOL ReadConsoleInput(HANDLE console, INPUT_RECORD *events, DWORD room, LPDWORD count);
BOOL ReadConsoleInputA(HANDLE console, INPUT_RECORD *events, DWORD room, LPDWORD count);
BOOL ReadConsoleInputW(HANDLE console, INPUT_RECORD *events, DWORD room, LPDWORD count);
BOOL PeekConsoleInput(HANDLE console, INPUT_RECORD *events, DWORD room, LPDWORD count);
BOOL GetNumberOfConsoleInputEvents(HANDLE console, LPDWORD count);
BOOL ReadConsole(HANDLE console, LPVOID text, DWORD room, LPDWORD count, LPVOID control);
BOOL ReadConsoleA(HANDLE console, LPVOID text, DWORD room, LPDWORD count, LPVOID control);
BOOL ReadFile(HANDLE file, LPVOID bytes, DWORD room, LPDWORD count, LPVOID overlapped);
SHORT GetAsyncKeyState(int key);
SHORT GetKeyState(int key);
BOOL GetCursorPos(POINT *place);
BOOL SetCursorPos(int x, int y);
BOOL ScreenToClient(HWND window, POINT *place);

BOOL ReadConsoleOutput(HANDLE console, CHAR_INFO *cells, COORD size, COORD from, SMALL_RECT *area);
BOOL ReadConsoleOutputCharacter(HANDLE console, LPVOID text, DWORD room, COORD from, LPDWORD count);
BOOL ReadConsoleOutputCharacterA(HANDLE console, LPSTR text, DWORD room, COORD from, LPDWORD count);
BOOL ReadConsoleOutputAttribute(HANDLE console, LPWORD colours, DWORD room, COORD from, LPDWORD count);
BOOL WriteConsoleOutputCharacter(HANDLE console, LPCVOID text, DWORD length, COORD from, LPDWORD count);
BOOL WriteConsoleOutputCharacterA(HANDLE console, LPCSTR text, DWORD length, COORD from, LPDWORD count);
BOOL WriteConsoleOutputAttribute(HANDLE console, const WORD *colours, DWORD length, COORD from, LPDWORD count);
BOOL ScrollConsoleScreenBuffer(HANDLE console, const SMALL_RECT *, const SMALL_RECT *, COORD, const CHAR_INFO *);
BOOL SetConsoleActiveScreenBuffer(HANDLE console);

HMODULE GetModuleHandle(LPCVOID name);
HMODULE GetModuleHandleA(LPCSTR name);
HMODULE LoadLibrary(LPCVOID name);
HMODULE LoadLibraryA(LPCSTR name);
FARPROC GetProcAddress(HMODULE library, LPCSTR name);
HANDLE CreateThread(LPVOID security, SIZE_T stack, LPTHREAD_START_ROUTINE start, LPVOID given, DWORD flags, LPDWORD id);
HANDLE CreateMutex(LPVOID security, BOOL owned, LPCVOID name);
BOOL ReleaseMutex(HANDLE mutex);
DWORD WaitForSingleObject(HANDLE object, DWORD milliseconds);

HDC GetDC(HWND window);
int ReleaseDC(HWND window, HDC canvas);
int FillRect(HDC canvas, const RECT *area, HBRUSH brush);
#ifndef NOGDI
HPEN CreatePen(int style, int width, COLORREF colour);
HBRUSH CreateSolidBrush(COLORREF colour);
HGDIOBJ GetStockObject(int which);
HGDIOBJ SelectObject(HDC canvas, HGDIOBJ tool);
BOOL DeleteObject(HGDIOBJ tool);
COLORREF SetDCPenColor(HDC canvas, COLORREF colour);
COLORREF SetDCBrushColor(HDC canvas, COLORREF colour);
COLORREF SetPixel(HDC canvas, int x, int y, COLORREF colour);
BOOL MoveToEx(HDC canvas, int x, int y, POINT *previous);
BOOL LineTo(HDC canvas, int x, int y);
BOOL Rectangle(HDC canvas, int left, int top, int right, int bottom);
BOOL Ellipse(HDC canvas, int left, int top, int right, int bottom);
#endif
