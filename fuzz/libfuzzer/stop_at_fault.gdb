# Runs a target on one case until it fails, and selects the frame to look at.

set environment ASAN_OPTIONS abort_on_error=1:detect_leaks=0
set environment UBSAN_OPTIONS abort_on_error=1
set environment GTEST_BREAK_ON_FAILURE 1
set print frame-arguments scalars
set print elements 100
set debuginfod enabled off
set breakpoint pending on
set confirm off
# It comes when the case has had its time.
handle SIGPROF stop print nopass

python
FOREIGN = ("/include/c++/", "/libstdc++-v3/", "/include/banrye/", "/include/gtest/", "/include/gmock/",
           "/googletest/src/", "/libsanitizer/", "/compiler-rt/", "-linux-gnu/bits/", "fuzz/libfuzzer/",
           "fuzz/problem/")
HARNESS = ("banrye::fuzz::run_body", "banrye::fuzz::run_subcommand")


def is_under_test(frame):
    table = frame.find_sal().symtab
    return (table is not None and gdb.solib_name(frame.pc()) not in system_libraries()
            and not any(part in table.filename for part in FOREIGN))


def system_libraries():
    return [one.username for one in gdb.objfiles() if one.username.startswith(("/lib", "/usr/lib"))]


def frame_under_test():
    """The newest, unless only main and its like are left."""
    frame = gdb.newest_frame() if gdb.selected_inferior().pid else None
    while frame and not is_under_test(frame):
        frame = None if (frame.name() or "").startswith(HARNESS) else frame.older()
    return frame


def step_into_the_suspect():
    """The function has returned its wrong answer or has leaked, so the case is run again to its first line."""
    gdb.execute("delete")
    gdb.execute("tbreak banrye::detail::enter_suspect", to_string=True)
    gdb.execute("run")
    for _ in range(5000):
        if not gdb.selected_inferior().pid or is_under_test(gdb.newest_frame()):
            return
        has_lines = gdb.newest_frame().find_sal().symtab is not None
        gdb.execute("with suppress-cli-notifications on -- " + ("step" if has_lines else "stepi"))


def run_to_the_failure():
    for function in ("banrye::fuzz::failed", "banrye::detail::results_differ"):
        gdb.execute("break " + function, to_string=True)
    gdb.execute("run")


run_to_the_failure()
has_stopped = bool(gdb.selected_inferior().pid)
if not frame_under_test():
    step_into_the_suspect()
frame = frame_under_test()
if frame:
    frame.select()
    for command in ("frame", "info args", "info locals"):
        gdb.execute(command)
elif has_stopped and not gdb.selected_inferior().pid:
    # The checks of an optimised built-in target have no lines, and mark no suspect.
    run_to_the_failure()
    gdb.execute("backtrace 4")
end
