#!/bin/sh
# Mounts a distro's file systems. Its init runs this in the new namespaces, before it leaves the host's root.
set -eu
bed=$1 state=$1/distros/$2 root=$1/share/$2 automount=$3

mount --bind "$root" "$root"
cd "$root"
mkdir -p proc sys dev run opt/tools tmp/.X11-unix ".${automount}wsl" ".${automount}wslg" ".${automount}c"
if [ -d "$state/usr" ]; then
  mount -t overlay -o "lowerdir=$state/lower,upperdir=$state/usr,workdir=$state/work" none usr
  mount --bind "$state/local" usr/local
fi
mount --bind -o ro "$bed/tools" opt/tools
mount -t proc proc proc
mount -t sysfs -o ro sysfs sys

mount -t tmpfs -o mode=755 none dev
cp -a /dev/null /dev/zero /dev/full /dev/random /dev/urandom /dev/tty dev
mkdir dev/pts dev/shm
mount -t devpts -o newinstance,ptmxmode=666,mode=620 devpts dev/pts
ln -s pts/ptmx /proc/self/fd dev
ln -s fd/0 dev/stdin
ln -s fd/1 dev/stdout
ln -s fd/2 dev/stderr

mount -t tmpfs -o mode=755 none run
mkdir run/WSL
for name in lock shm user; do
  mkdir "run/$name"
  mount -t tmpfs -o noatime,nosuid,nodev none "run/$name"
done
mount --bind run/shm dev/shm
mount --bind -o ro init init
if [ "$(cat "$state/version")" = 1 ]; then
  echo 4.4.0-19041-Microsoft >"$state/osrelease"
  mount --bind "$state/osrelease" proc/sys/kernel/osrelease
fi

mount -t tmpfs none ".${automount}wsl"
wslg=.${automount}wslg
mount -t tmpfs none "$wslg"
mkdir -p "$wslg/distro" "$wslg/run/user/0"
install -d -m 1777 "$wslg/.X11-unix"
install -d -m 700 -o 1000 -g 1000 "$wslg/run/user/1000"
mount --bind -o ro "$root" "$wslg/distro"
mount --bind -o ro "$wslg/.X11-unix" tmp/.X11-unix
mount --bind "$wslg/run/user" run/user
cat /etc/resolv.conf >".${automount}wsl/resolv.conf" || true
ln -sf "${automount}wsl/resolv.conf" etc/resolv.conf
# A bind mount cannot be given a source's name, so an empty mount under it puts C:\ in /proc/mounts.
mount -t tmpfs 'C:\' ".${automount}c"
if [ -e "$state/remote-drive" ]; then
  # Each start leaves one more device number taken than the last.
  echo >>"$state/remote-drive"
  while read -r _; do mount -t tmpfs 'C:\' ".${automount}c"; done <"$state/remote-drive"
  bindfs -o attr_timeout=0,entry_timeout=0,negative_timeout=0 "$bed/drives/c" "$root${automount}c"
else
  mount --bind "$bed/drives/c" ".${automount}c"
fi
