/* What MinGW's conio.h has. Borland's additions are in conio2.h: students often define those themselves. */
#ifndef HANOI_CONIO_H
#define HANOI_CONIO_H
#include <hanoi_runtime.h>
HANOI_C int getch(void);
HANOI_C int _getch(void);
HANOI_C int getche(void);
HANOI_C int _getche(void);
HANOI_C int kbhit(void);
HANOI_C int _kbhit(void);
HANOI_C int putch(int character);
HANOI_C int _putch(int character);
HANOI_C int ungetch(int key);
HANOI_C int cputs(const char *text);
HANOI_C int cprintf(const char *format, ...);
HANOI_C int _cprintf(const char *format, ...);
HANOI_C int cscanf(const char *format, ...);
HANOI_C int _cscanf(const char *format, ...) HANOI_SAME_AS("cscanf");
HANOI_C int _cputs(const char *text) HANOI_SAME_AS("cputs");
HANOI_C int _ungetch(int key) HANOI_SAME_AS("ungetch");
HANOI_C int _getwch(void) HANOI_SAME_AS("_getch");
HANOI_C int _getwche(void) HANOI_SAME_AS("_getche");
#endif
