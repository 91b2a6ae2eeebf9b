# Sourced by scripts/setup: the parts of the Wine lanes, about 3 GB in all.

# Debian 13's Wine 10 with all that it links to, as a /usr of its own. Wine 8 cannot run Node 24 or ripgrep.
# libc-bin brings the locale C.UTF-8, without which Wine mangles names and arguments outside ASCII.
unpack_wine() {
  local deb
  debian_apt trixie "$1" install -y -d --no-install-recommends wine wine64 dash coreutils base-files libc-bin
  for deb in "$1"/apt/cache/archives/*.deb; do dpkg-deb -x "$deb" "$1/root"; done
  # libwine's postinst writes zlib1.dll, without which wineboot hangs.
  dpkg-deb -I "$1"/apt/cache/archives/libwine_*.deb postinst |
    as_root bwrap --ro-bind / / --dev /dev --tmpfs /tmp --bind "$1/root/usr" /usr /bin/sh -s configure
}

# Wine reports a pipe's WriteQuotaAvailable as 0, which makes MSYS2's fork hang at random. This builds a mended server.
build_wineserver() (
  mkdir "$1/source" && cd "$1/source"
  debian_apt trixie "$1" source wine >/dev/null
  cd wine-10*/
  local mend='{ struct pipe_end *c = pipe_end->connection; data_size_t u = c ? pipe_end_get_avail( c ) : 0;'
  mend+=' pipe_info->WriteQuotaAvailable = c \&\& c->buffer_size > u ? c->buffer_size - u : 0; }'
  sed -i "s|pipe_info->WriteQuotaAvailable = 0; /\* FIXME \*/|$mend|" server/named_pipe.c
  grep -q 'c->buffer_size - u' server/named_pipe.c
  perl tools/make_requests >/dev/null
  {
    printf '#define %s\n' __WINE_CONFIG_H '_GNU_SOURCE 1' 'PACKAGE_STRING "Wine 10.0"' 'MAJOR_IN_SYSMACROS 1'
    printf '#define HAVE_%s 1\n' EPOLL_CREATE FSTATFS FUTIMENS FUTIMES CLOCK_GETTIME SCHED_SETAFFINITY SIGADDSET \
      SIGINFO_T_SI_FD STRUCT_STAT_ST_{M,C,A}TIM STRUCT_SOCKADDR_IN6_SIN6_SCOPE_ID POSIX_FALLOCATE PRCTL
    for macro in $(grep -ohE 'HAVE_[A-Z0-9_]+_H\b' server/*.[ch] | sort -u); do
      header=$(tr A-Z a-z <<<"${macro#HAVE_}" | sed -E 's/_h$/.h/; s/^(sys|linux|net|netinet|arpa|netipx|asm)_/\1\//')
      if printf '#include <%s>\n' sys/types.h sys/socket.h "$header" | gcc -fsyntax-only -xc - 2>/dev/null; then
        echo "#define $macro 1"
      fi
    done
  } >include/config.h
  cd server
  printf '%s\n' *.c | xargs -P2 -n8 gcc -c -O1 -w -fno-strict-aliasing -I../include -D__WINESRC__ -DWINE_UNIX_LIB \
    -DBINDIR='"/usr/lib/wine"' -DDATADIR='"/usr/share/wine"'
  gcc -o "$1/wineserver" ./*.o
)

# in_wine WINE FOLDER COMMAND…: runs COMMAND beside the mended server of installation WINE, on the prefix in FOLDER.
in_wine() {
  mkdir -p "$2/prefix" "$2/run"
  as_root env -i USER=dev LANG=C.UTF-8 HOME="$2/run" XDG_RUNTIME_DIR="$2/run" WINEPREFIX="$2/prefix" WINEDEBUG=-all \
    WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' /usr/bin/timeout 600 \
    bwrap --die-with-parent --unshare-pid --dev-bind / / --proc /proc --ro-bind "$1/root/usr" /usr /bin/sh -ec \
    'chown 0 "$WINEPREFIX" "$HOME"; "$0" -p; "$@"; "$0" -k; "$0" -w' "$1/wineserver" "${@:3}" </dev/null
}

install_wine() {
  unpack_wine "$1"
  build_wineserver "$1"
  # The Windows installation that each test bed starts from.
  in_wine "$1" "$1" sh -c '/usr/lib/wine/wine64 wineboot 2>/dev/null'
  as_root rm -rf "$1"/{apt,source,run}
}

# MSYS2 3.6.1 crashes at any signal on a CPU with protection keys, which Linux enables and Windows does not: it takes the
# size of the CPU's saved state for a multiple of 64. Later releases round it up, and these instructions do the same.
round_saved_state() {
  perl -0777 -pi -e '
    s/\xb8\x0d\0\0\0\x31\xc9\x0f\xa2\x48\x89\xd9\x48\x83\xc3\x48/\x6a\x0d\x58\x31\xc9\x0f\xa2\x83\xcb\x3f\x8d\x4b\x01\x83\xc3\x49/g == 1
      or die "setup: this MSYS2 runtime is not the one that round_saved_state was written for\n"' "$1"
}

install_msys2() {
  CONDA_OVERRIDE_WIN=10 from_conda --platform win-64 m2-bash=5.2.037.2 m2-gawk=5.3.2.1 m2-msys2-runtime=3.6.1.4 "$1"
  round_saved_state "$1/Library/usr/bin/msys-2.0.dll"
  # The default also looks accounts up in a Windows domain. The file is a hard link into micromamba's cache.
  rm -f "$1/Library/etc/nsswitch.conf"
  printf 'passwd: files\ngroup: files\n' >"$1/Library/etc/nsswitch.conf"
}

# npm beside node.exe, with its launchers, as Node's installer lays it out.
install_windows_npm() {
  from_npm npm@11.21.3 "$1"
  cp "$1"/bin/np{m,x}{,.cmd} "$1/../.."
  # Wine's cmd.exe echoes a comment that comes before `@ECHO OFF`, and Windows' does not.
  sed -i '1{/^::/d}' "$1"/../../np{m,x}.cmd
}

install_powershell() { CONDA_OVERRIDE_WIN=10 from_conda --platform win-64 --no-deps powershell=7.5.4 "$1"; }
