/* Also stands in for Visual Studio's stdafx.h, which includes these. */
#ifndef HANOI_TCHAR_H
#define HANOI_TCHAR_H
#include <stdio.h>
typedef char _TCHAR;
#define _TEXT(text) text
#define _tcslen __builtin_strlen
#define _tcscpy __builtin_strcpy
#define _tcscmp __builtin_strcmp
#define _T(text) text
#define _tprintf printf
#endif
