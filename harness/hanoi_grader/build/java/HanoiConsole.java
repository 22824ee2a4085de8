package hanoigrader;

/** What a game's sleeps, clock, random numbers and shell commands are redirected to. */
public final class HanoiConsole {
    private static final int IMPATIENT = 200; // this many looks at the clock are taken for a busy wait
    private static final String SLEEP_MARKER = "\033]7770;sleep\007";
    private static final java.util.Random CHANCE = new java.util.Random(0);
    private static long elapsed;
    private static int looks;

    public static void sleep(long time) throws InterruptedException {
        if (time > 0) {
            elapsed += time;
            System.out.print(SLEEP_MARKER);
        }
    }

    public static void sleep(long milliseconds, int nanoseconds) throws InterruptedException {
        sleep(milliseconds);
    }

    public static void sleep(java.time.Duration time) throws InterruptedException {
        sleep(time.toMillis());
    }

    public static long currentTimeMillis() {
        if (++looks % IMPATIENT == 0) {
            elapsed += 1000;
            System.out.print(SLEEP_MARKER);
        }
        return 1700000000000L + elapsed;
    }

    public static java.util.Random newRandom() {
        return new java.util.Random(CHANCE.nextLong());
    }

    public static double random() {
        return CHANCE.nextDouble();
    }

    public static void shuffle(java.util.List<?> list, java.util.Random... source) {
        java.util.Collections.shuffle(list, source.length > 0 ? source[0] : CHANCE);
    }

    public static Shell shell(String... words) {
        return new Shell().command(words);
    }

    public static Shell shell(java.util.List<String> words) {
        return shell(words.toArray(new String[0]));
    }

    public static Process exec(String... words) throws java.io.IOException {
        return shell(words).start();
    }

    /** A ProcessBuilder and its finished Process in one. No process is ever started. */
    public static final class Shell extends Process {
        private String line = "";

        public Shell command(String... words) {
            line = String.join(" ", words).toLowerCase();
            return this;
        }

        public Shell inheritIO() {
            return this;
        }

        public Process start() throws java.io.IOException {
            if (line.contains("pause")) {
                System.out.print("Presione una tecla para continuar . . . ");
                java.io.InputStream keyboard = new java.io.FileInputStream(java.io.FileDescriptor.in);
                for (int key = 0; key != '\n' && key != -1; ) {
                    key = keyboard.read();
                }
                System.out.println();
            }
            if (line.contains("cls") || line.contains("clear")) {
                System.out.print("\033[2J\033[H");
            }
            return this;
        }

        public java.io.OutputStream getOutputStream() {
            return new java.io.ByteArrayOutputStream();
        }

        public java.io.InputStream getInputStream() {
            return new java.io.ByteArrayInputStream(new byte[0]);
        }

        public java.io.InputStream getErrorStream() {
            return getInputStream();
        }

        public int waitFor() {
            return 0;
        }

        public int exitValue() {
            return 0;
        }

        public void destroy() {}
    }
}
