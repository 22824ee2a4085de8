/* Declared and never defined, because a terminal cannot do what they do. Helper code that the game cannot reach may
   call them; a game that can reach one does not link, and is left for review. Keep one to a line:
   the list is read from here. Text is LPCVOID, since it may be narrow or wide. */
BOOL ReadConsoleInput(HANDLE console_, INPUT_RECORD *events_, DWORD room_, LPDWORD count_);
BOOL ReadConsoleInputA(HANDLE console_, INPUT_RECORD *events_, DWORD room_, LPDWORD count_);
BOOL ReadConsoleInputW(HANDLE console_, INPUT_RECORD *events_, DWORD room_, LPDWORD count_);
BOOL PeekConsoleInput(HANDLE console_, INPUT_RECORD *events_, DWORD room_, LPDWORD count_);
BOOL GetNumberOfConsoleInputEvents(HANDLE console_, LPDWORD count_);
BOOL ReadConsole(HANDLE console_, LPVOID text_, DWORD room_, LPDWORD count_, LPVOID control_);
BOOL ReadConsoleA(HANDLE console_, LPVOID text_, DWORD room_, LPDWORD count_, LPVOID control_);
BOOL ReadFile(HANDLE file_, LPVOID bytes_, DWORD room_, LPDWORD count_, LPVOID overlapped_);
SHORT GetAsyncKeyState(int key_);
SHORT GetKeyState(int key_);
BOOL GetCursorPos(POINT *place_);
BOOL SetCursorPos(int x_, int y_);
BOOL ScreenToClient(HWND window_, POINT *place_);

BOOL ReadConsoleOutput(HANDLE console_, CHAR_INFO *cells_, COORD size_, COORD from_, SMALL_RECT *area_);
BOOL ReadConsoleOutputCharacter(HANDLE console_, LPVOID text_, DWORD room_, COORD from_, LPDWORD count_);
BOOL ReadConsoleOutputCharacterA(HANDLE console_, LPSTR text_, DWORD room_, COORD from_, LPDWORD count_);
BOOL ReadConsoleOutputAttribute(HANDLE console_, LPWORD colours_, DWORD room_, COORD from_, LPDWORD count_);
BOOL WriteConsoleOutputCharacter(HANDLE console_, LPCVOID text_, DWORD length_, COORD from_, LPDWORD count_);
BOOL WriteConsoleOutputCharacterA(HANDLE console_, LPCSTR text_, DWORD length_, COORD from_, LPDWORD count_);
BOOL WriteConsoleOutputAttribute(HANDLE console_, const WORD *colours_, DWORD length_, COORD from_, LPDWORD count_);
BOOL ScrollConsoleScreenBuffer(HANDLE console_, const SMALL_RECT *, const SMALL_RECT *, COORD, const CHAR_INFO *);
BOOL SetConsoleActiveScreenBuffer(HANDLE console_);

HMODULE GetModuleHandle(LPCVOID name_);
HMODULE GetModuleHandleA(LPCSTR name_);
HMODULE LoadLibrary(LPCVOID name_);
HMODULE LoadLibraryA(LPCSTR name_);
FARPROC GetProcAddress(HMODULE library_, LPCSTR name_);
HANDLE CreateThread(LPVOID security_, SIZE_T stack_, LPTHREAD_START_ROUTINE start_, LPVOID given_, DWORD flags_,
        LPDWORD id_);
HANDLE CreateMutex(LPVOID security_, BOOL owned_, LPCVOID name_);
BOOL ReleaseMutex(HANDLE mutex_);
DWORD WaitForSingleObject(HANDLE object_, DWORD milliseconds_);

HDC GetDC(HWND window_);
int ReleaseDC(HWND window_, HDC canvas_);
int FillRect(HDC canvas_, const RECT *area_, HBRUSH brush_);
#ifndef NOGDI
HPEN CreatePen(int style_, int width_, COLORREF colour_);
HBRUSH CreateSolidBrush(COLORREF colour_);
HGDIOBJ GetStockObject(int which_);
HGDIOBJ SelectObject(HDC canvas_, HGDIOBJ tool_);
BOOL DeleteObject(HGDIOBJ tool_);
COLORREF SetDCPenColor(HDC canvas_, COLORREF colour_);
COLORREF SetDCBrushColor(HDC canvas_, COLORREF colour_);
COLORREF SetPixel(HDC canvas_, int x_, int y_, COLORREF colour_);
BOOL MoveToEx(HDC canvas_, int x_, int y_, POINT *previous_);
BOOL LineTo(HDC canvas_, int x_, int y_);
BOOL Rectangle(HDC canvas_, int left_, int top_, int right_, int bottom_);
BOOL Ellipse(HDC canvas_, int left_, int top_, int right_, int bottom_);
#endif
