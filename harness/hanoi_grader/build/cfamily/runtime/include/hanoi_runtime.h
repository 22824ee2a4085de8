/* Shared by the stand-ins for Windows headers. Only names that no student would choose belong here. */
#ifndef HANOI_RUNTIME_H
#define HANOI_RUNTIME_H
#include <stddef.h>
#ifdef __cplusplus
#define HANOI_C extern "C"
#else
#define HANOI_C extern
#endif
#ifdef __APPLE__
#define HANOI_SYMBOL(name) "_" name
#else
#define HANOI_SYMBOL(name) name
#endif
#define HANOI_SAME_AS(name) __asm__(HANOI_SYMBOL(name))
HANOI_C int hanoi_scanf_s(const char *format, ...);
HANOI_C char *hanoi_gets(char *line, size_t size);
/* Visual C++ takes these with or without the buffer's size. */
#define HANOI_LAST(first, second, last, ...) last
#define hanoi_strcpy_s(to, ...) (__builtin_strcpy(to, HANOI_LAST(to, __VA_ARGS__, __VA_ARGS__, 0)), 0)
#define hanoi_strcat_s(to, ...) (__builtin_strcat(to, HANOI_LAST(to, __VA_ARGS__, __VA_ARGS__, 0)), 0)
#define hanoi_wcscpy_s(to, ...) (wcscpy(to, HANOI_LAST(to, __VA_ARGS__, __VA_ARGS__, 0)), 0)
#ifdef __cplusplus
#define hanoi_sprintf_s(text, ...) hanoi_format(text, __VA_ARGS__)
HANOI_C int hanoi_format(char *text, const char *format, ...) __asm__(HANOI_SYMBOL("sprintf"));
int hanoi_format(char *text, size_t size, const char *format, ...) __asm__(HANOI_SYMBOL("snprintf"));
#else
#define hanoi_sprintf_s __builtin_snprintf
#endif
#endif
