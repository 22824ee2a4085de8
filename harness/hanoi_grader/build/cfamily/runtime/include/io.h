#ifndef HANOI_IO_H
#define HANOI_IO_H
#define _O_TEXT 0
#define _O_BINARY 0
#define _O_WTEXT 0
#define _O_U8TEXT 0
#define _O_U16TEXT 0
#define _fileno fileno
#define _setmode(file, mode) 0
#define _isatty(file) 1
#endif
