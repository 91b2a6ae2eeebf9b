// An abstract Unix socket has no path that a mount could cover. From Linux 6.12, Landlock can keep a process and its
// descendants from those that were made outside them. Node cannot make its system calls, so an interpreter does.
//
// Each program asks for the version of Landlock's interface (444 is `landlock_create_ruleset`), makes a ruleset that has only
// the scope for abstract sockets, applies it (446 is `landlock_restrict_self`), and becomes the command in its arguments.
// An older kernel is no error. Without a command, it exits 0 if the kernel has that scope, and 1 if not.

const PERL = `
$able = syscall(444, 0, 0, 1) >= 6;
@ARGV or exit !$able;
if ($able) {
  $scopes = pack 'Q3', 0, 0, 1;
  ($ruleset = syscall(444, $scopes, 24, 0)) >= 0 && syscall(446, $ruleset, 0) == 0 or die "Landlock: $!\\n";
}
exec { $ARGV[0] } @ARGV or die "$ARGV[0]: $!\\n"`

// Python ignores two signals, which the command would inherit, and adds a variable for the locale.
const PYTHON = `
import ctypes, os, signal, struct, sys
call = ctypes.CDLL(None, use_errno=True).syscall
able = call(444, None, None, 1) >= 6
if not sys.argv[1:]: sys.exit(not able)
if able and call(446, call(444, struct.pack('3Q', 0, 0, 1), ctypes.c_long(24), 0), 0): sys.exit('Landlock: ' + os.strerror(ctypes.get_errno()))
for number in signal.SIGPIPE, signal.SIGXFSZ: signal.signal(number, signal.SIG_DFL)
os.environ.pop('LC_CTYPE', None)
os.execv(sys.argv[1], sys.argv[1:])`

/** Each interpreter with its arguments. The first that a distro has is used. */
export const LANDLOCK_LAUNCHERS: readonly (readonly [program: string, ...args: string[]])[] = [
  ['perl', '-e', PERL, '--'],
  ['python3', '-I', '-S', '-c', PYTHON],
]
