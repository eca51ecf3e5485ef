import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * The warm host for Java and Kotlin. Each case gets a new class loader, and so new static fields.
 * Where a program reaches for what outlives a case, the host ends, and fresh processes take over.
 * Arguments: the folder of classes, and the main class.
 */
public final class BanryeHost {
  private static final Map<String, byte[]> CLASSES = new HashMap<>();
  /** Where a class file has the low byte of its version. */
  private static final int VERSION = 7;
  /** Members whose effect the host can neither model nor undo. */
  private static final Pattern BEYOND_THE_HOST = Pattern.compile(
      "java/lang/(Runtime\\.(addShutdownHook|exec|exit|halt)|ProcessBuilder\\..*|IO\\..*"
          + "|System\\.(console|inheritedChannel|setPropert.*|setSecurityManager)"
          + "|Thread\\.(interrupt|setDefaultUncaughtExceptionHandler))"
          + "|java/io/FileDescriptor\\..*|java/util/(Locale|TimeZone)\\.setDefault");
  /** Holds the probe of an instrumented program, which is loaded once for all cases. */
  private static Loader lasting;
  private static volatile int status;
  private static volatile boolean exited;

  /** Unwinds a program that has called System.exit. */
  private static final class Exit extends Error {
    private static final long serialVersionUID = 1;

    Exit() {
      super(null, null, false, false);
    }
  }

  /** Stdout, which the program cannot close, and which is deaf once it has exited. */
  private static final class Output extends OutputStream {
    private final OutputStream real = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));

    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int count) throws IOException {
      if (!exited) {
        real.write(bytes, from, count);
      }
    }
  }

  /** Stdin, which the program can close only for the rest of its case. */
  private static final class Input extends FileInputStream {
    Input() {
      super(FileDescriptor.in);
    }

    @Override
    public void close() {}
  }

  private static final class Loader extends ClassLoader {
    private final Path folder;

    Loader(Path folder) {
      super(BanryeHost.class.getClassLoader());
      this.folder = folder;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (this != lasting && name.equals("banrye.BanryeProbe")) {
        return lasting.loadClass(name, resolve);
      }
      byte[] bytes = bytesOf(folder, name);
      if (bytes.length == 0) {
        return super.loadClass(name, resolve);
      }
      Class<?> known = findLoadedClass(name);
      return known != null ? known : defineClass(name, bytes, 0, bytes.length);
    }
  }

  private static final class Redirect extends MethodVisitor {
    Redirect(MethodVisitor next) {
      super(Opcodes.ASM9, next);
    }

    private static String ownerOf(String owner, String name) {
      return owner.equals("java/lang/System") && name.equals("exit") ? "BanryeHost" : owner;
    }

    private void guard(String owner, String name) {
      if (BEYOND_THE_HOST.matcher(owner + "." + name).matches()) {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, "BanryeHost", "giveUp", "()V", false);
      }
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String type) {
      guard(owner, name);
      super.visitFieldInsn(opcode, owner, name, type);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String type, boolean ofInterface) {
      guard(owner, name);
      super.visitMethodInsn(opcode, ownerOf(owner, name), name, type, ofInterface);
    }

    @Override
    public void visitInvokeDynamicInsn(String name, String type, Handle maker, Object... arguments) {
      for (int index = 0; index < arguments.length; index++) {
        if (arguments[index] instanceof Handle) {
          Handle old = (Handle) arguments[index];
          guard(old.getOwner(), old.getName());
          arguments[index] = new Handle(old.getTag(), ownerOf(old.getOwner(), old.getName()),
              old.getName(), old.getDesc(), old.isInterface());
        }
      }
      super.visitInvokeDynamicInsn(name, type, maker, arguments);
    }
  }

  private BanryeHost() {}

  /** What the program's calls of System.exit reach. */
  public static void exit(int code) {
    if (!exited) {
      status = code;
      exited = true;
    }
    throw new Exit();
  }

  /** Ends the host without a reply. */
  public static void giveUp() {
    Runtime.getRuntime().halt(0);
  }

  private static synchronized byte[] bytesOf(Path folder, String name) {
    return CLASSES.computeIfAbsent(name, key -> {
      try {
        return redirectExit(Files.readAllBytes(folder.resolve(key.replace('.', '/') + ".class")));
      } catch (IOException notTheProgramsOwn) {
        return new byte[0];
      }
    });
  }

  /** Points each use of System.exit at this class, and gives up before what is beyond the host. */
  private static byte[] redirectExit(byte[] bytes) {
    // ASM refuses a version that is newer than itself, though it can copy such a class.
    final byte version = bytes[VERSION];
    bytes[VERSION] = (byte) Math.min(version, Opcodes.V17);
    ClassWriter writer = new ClassWriter(0);
    new ClassReader(bytes).accept(new ClassVisitor(Opcodes.ASM9, writer) {
      @Override
      public MethodVisitor visitMethod(
          int access, String name, String type, String signature, String[] thrown) {
        return new Redirect(super.visitMethod(access, name, type, signature, thrown));
      }
    }, 0);
    byte[] result = writer.toByteArray();
    result[VERSION] = version;
    return result;
  }

  private static void runProgram(Path folder, String mainClass) {
    try {
      Method main = new Loader(folder).loadClass(mainClass).getMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) new String[0]);
    } catch (InvocationTargetException | LinkageError failure) {
      status = exited ? status : 1;
    } catch (ReflectiveOperationException | NullPointerException noStaticMain) {
      giveUp();
    }
  }

  private static void joinOtherThreads() throws InterruptedException {
    while (Thread.activeCount() > 1) {
      Thread[] threads = new Thread[Thread.activeCount() + 8];
      Thread awaited = null;
      for (int index = Thread.enumerate(threads) - 1; index >= 0; index--) {
        if (threads[index] != Thread.currentThread() && !threads[index].isDaemon()) {
          awaited = threads[index];
        }
      }
      if (awaited != null) {
        awaited.join(exited ? 100 : 0);
      }
      // A real JVM would end now, and stop a daemon or whatever System.exit left running.
      if (awaited != null ? awaited.isAlive() : Thread.activeCount() > 1) {
        giveUp();
      }
    }
  }

  /** Serves cases until its pipe closes. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    lasting = new Loader(Paths.get(arguments[0]));
    final InputStream stdin = new Input();
    final Output stdout = new Output();
    final PrintStream stderr = System.err;
    final ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
      if (!(failure instanceof Exit)) {
        stderr.print("Exception in thread \"" + thread.getName() + "\" ");
        failure.printStackTrace(stderr);
      }
    });
    try (InputStream requests = new FileInputStream("/dev/fd/3");
        PrintStream replies = new PrintStream(new FileOutputStream("/dev/fd/4"))) {
      for (replies.print("0 0 0\n"); requests.read() >= 0; replies.flush()) {
        status = 0;
        exited = false;
        final long started = clock.getCurrentThreadCpuTime();
        // As the JVM makes them: what write(int) leaves in the buffer is lost at the end.
        System.setIn(new BufferedInputStream(stdin));
        System.setOut(new PrintStream(new BufferedOutputStream(stdout), true, "UTF-8"));
        System.setErr(stderr);
        runProgram(Paths.get(arguments[0]), arguments[1]);
        joinOtherThreads();
        stdout.real.flush();
        long microseconds = (clock.getCurrentThreadCpuTime() - started) / 1000;
        replies.print(((status & 255) << 8) + " " + microseconds + " 0\n");
      }
    }
  }
}
