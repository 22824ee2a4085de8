/* A clock that starts at the same instant in every run, and that sleeping moves on at no cost. */
#include <time.h>

#define EPOCH 1700000000LL
#define SECOND 1000000000LL
#define IMPATIENT 200 /* this many looks at the clock are taken for a busy wait */

static long long elapsed;
static unsigned looks;

static void skip(long long nanoseconds) {
    if (nanoseconds <= 0) return;
    elapsed += nanoseconds;
    show("\033]7770;sleep\007");
}

static long long now(void) {
    if (++looks % IMPATIENT == 0) skip(SECOND);
    return elapsed += 1000;
}

STAND_IN void WINAPI Sleep(DWORD milliseconds) { skip((unsigned)milliseconds * 1000000LL); }
STAND_IN void _sleep(unsigned long milliseconds) { skip((unsigned)milliseconds * 1000000LL); }
STAND_IN void delay(int milliseconds) { skip(milliseconds * 1000000LL); }
STAND_IN BOOL WINAPI Beep(DWORD hertz, DWORD milliseconds) { return skip((unsigned)milliseconds * 1000000LL), 1; }
STAND_IN void sound(unsigned hertz) {}
STAND_IN void nosound(void) {}
STAND_IN void randomize(void) {}

STAND_IN int nanosleep(const struct timespec *span, struct timespec *left) {
    return skip(span->tv_sec * SECOND + span->tv_nsec), 0;
}

STAND_IN clock_t clock(void) { return now() / (SECOND / CLOCKS_PER_SEC); }
STAND_IN DWORD WINAPI GetTickCount(void) { return now() / 1000000; }

STAND_IN time_t time(time_t *copy) {
    time_t seconds = EPOCH + now() / SECOND;
    return copy ? *copy = seconds : seconds;
}

#ifndef _WIN32
long long hanoi_nanoseconds(void) { return now(); }
STAND_IN unsigned sleep(unsigned seconds) { return skip(seconds * SECOND), 0; }
STAND_IN int usleep(useconds_t microseconds) { return skip(microseconds * 1000LL), 0; }

/* std::random_device's source in libstdc++, so that a game seeded from it repeats too. */
STAND_IN unsigned _ZNSt13random_device9_M_getvalEv(void *device) {
    static unsigned long long state;
    return (state = state * 6364136223846793005ULL + 1442695040888963407ULL) >> 32;
}

STAND_IN int clock_gettime(clockid_t which, struct timespec *instant) {
    long long nanoseconds = now();
    instant->tv_sec = EPOCH + nanoseconds / SECOND;
    instant->tv_nsec = nanoseconds % SECOND;
    return 0;
}

STAND_IN void GetLocalTime(SYSTEMTIME *instant) {
    static const SYSTEMTIME start = {2023, 11, 2, 14, 22, 13, 20, 0};
    *instant = start;
}

STAND_IN char *_strdate(char *text) { return strcpy(text, "11/14/23"); }
STAND_IN char *_strtime(char *text) { return strcpy(text, "22:13:20"); }
#endif
