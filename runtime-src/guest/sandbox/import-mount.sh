# shellcheck shell=sh
# Copies what the distro has at a path, with the mounts below it, to the same place in a sandbox's outer namespace.
# It runs in the outer user namespace and the distro's mount namespace, with the outer mount point open on descriptor 3.
# Arguments: mount (unused), unshare, nsenter, perl, the outer mount namespace, the path.
#
# No program of util-linux carries a mount from one namespace to another, so perl makes the two system calls.
# open_tree (428) and move_mount (429) have the same numbers on every architecture.
# shellcheck disable=SC2016
exec "$2" --mount "$4" -e '
  my ($nsenter, $namespace, $path) = @ARGV;
  my $empty = "";
  sysopen(my $source, $path, 010000000) or die "$path: $!\n";  # O_PATH
  readlink("/proc/self/fd/" . fileno $source) eq $path or die "$path: leads through a symlink\n";
  my $tree = syscall(428, fileno $source, $empty, 0x9001);  # AT_RECURSIVE | AT_EMPTY_PATH | OPEN_TREE_CLONE
  $tree >= 0 or die "$path: $!\n";
  my $attach = q(my $empty = ""; syscall(429, 0 + shift, $empty, 3, $empty, 0x44) == 0 or die "$!\n");  # Both paths are empty.
  exec $nsenter, "--mount=$namespace", $^X, "-e", $attach, $tree;
' "$3" "$5" "$6"
