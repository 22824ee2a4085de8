/* What Visual C++, MinGW and Borland add to the standard headers. This file is never included whole: a program that
   misses a name is lent the one line that declares it, so that its own functions of these names stay its own. */
HANOI_C char *itoa(int value, char *text, int base);
HANOI_C char *_itoa(int value, char *text, int base);
HANOI_C char *ltoa(long value, char *text, int base);
HANOI_C char *strupr(char *text);
HANOI_C char *_strupr(char *text);
HANOI_C char *strlwr(char *text);
HANOI_C char *_strlwr(char *text);
HANOI_C char *strrev(char *text);
HANOI_C int stricmp(const char *one, const char *other);
HANOI_C int _stricmp(const char *one, const char *other);
HANOI_C int strcmpi(const char *one, const char *other);
HANOI_C char *_ltoa(long value, char *text, int base) HANOI_SAME_AS("ltoa");
HANOI_C char *_strrev(char *text) HANOI_SAME_AS("strrev");
HANOI_C char *_strdup(const char *text) HANOI_SAME_AS("strdup");
HANOI_C int _strcmpi(const char *one, const char *other) HANOI_SAME_AS("strcasecmp");
HANOI_C int strnicmp(const char *one, const char *other, size_t most) HANOI_SAME_AS("strncasecmp");
HANOI_C int _strnicmp(const char *one, const char *other, size_t most) HANOI_SAME_AS("strncasecmp");
HANOI_C char *strtok_s(char *text, const char *separators, char **rest) HANOI_SAME_AS("strtok_r");
HANOI_C size_t strnlen_s(const char *text, size_t most) HANOI_SAME_AS("strnlen");
HANOI_C long long _atoi64(const char *text) HANOI_SAME_AS("atoll");
HANOI_C int _snprintf(char *text, size_t size, const char *format, ...) HANOI_SAME_AS("snprintf");
HANOI_C int _access(const char *path, int mode) HANOI_SAME_AS("access");
HANOI_C int _unlink(const char *path) HANOI_SAME_AS("unlink");
HANOI_C int _rmdir(const char *path) HANOI_SAME_AS("rmdir");
HANOI_C int _chdir(const char *path) HANOI_SAME_AS("chdir");
HANOI_C char *_getcwd(char *path, int size) HANOI_SAME_AS("getcwd");
HANOI_C int _getpid(void) HANOI_SAME_AS("getpid");
HANOI_C void _beep(unsigned hertz, unsigned milliseconds) HANOI_SAME_AS("Beep");
HANOI_C char *_strdate(char *text);
HANOI_C char *_strtime(char *text);
HANOI_C int flushall(void);
HANOI_C int _flushall(void);
HANOI_C void _sleep(unsigned long milliseconds);
HANOI_C void sound(unsigned hertz);
HANOI_C void nosound(void);
HANOI_C void randomize(void);
#define gets(line) hanoi_gets(line, (size_t)-1)
#define gets_s(line, ...) hanoi_gets(line, (size_t)-1)
#define scanf_s hanoi_scanf_s
#define printf_s __builtin_printf
#define sscanf_s sscanf
#define fscanf_s fscanf
#define fprintf_s fprintf
#define sprintf_s(text, ...) hanoi_sprintf_s(text, __VA_ARGS__)
#define strcpy_s(...) hanoi_strcpy_s(__VA_ARGS__)
#define strcat_s(...) hanoi_strcat_s(__VA_ARGS__)
#define fopen_s(file, name, mode) (!(*(file) = fopen(name, mode)))
#define freopen_s(file, name, mode, stream) (!(*(file) = freopen(name, mode, stream)))
#define wcscpy_s(...) hanoi_wcscpy_s(__VA_ARGS__)
#define memcpy_s(to, room, from, size) (__builtin_memcpy(to, from, size), 0)
#define localtime_s(parts, instant) (!localtime_r(instant, parts))
#define ctime_s(text, room, instant) (!ctime_r(instant, text))
#define mkdir(path, ...) mkdir(path, 0777)
#define _mkdir(path) mkdir(path, 0777)
#define fpos_t long long
#define fgetpos(file, place) ((*(place) = ftell(file)) < 0)
#define fsetpos(file, place) fseek(file, *(place), SEEK_SET)
#define __max(a, b) ((a) > (b) ? (a) : (b))
#define __min(a, b) ((a) < (b) ? (a) : (b))
#define _MAX_PATH 260
#define _countof(array) (sizeof(array) / sizeof *(array))
#define CLK_TCK CLOCKS_PER_SEC
#define __int64 long long
#define __int32 int
#define __int16 short
#define __int8 char
#define __cdecl
#define _cdecl
#define __stdcall
#define __fastcall
#define __declspec(attribute)
#define __forceinline __inline
typedef int errno_t;
typedef char _TCHAR;
