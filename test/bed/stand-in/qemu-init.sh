#!/bin/busybox sh
# shellcheck shell=dash
# The first process of the machine in qemu.ts. It takes the host's root for its own, and runs play.sh there.
set -e
/bin/busybox --install -s /bin
for module in /modules/*; do insmod "$module"; done
ip link set lo up

mkdir /host
mount -t 9p -o ro,trans=virtio,cache=loose,msize=512000 host /host
mount -t proc proc /host/proc
mount -t sysfs sysfs /host/sys
mount -t devtmpfs dev /host/dev
ln -s /proc/self/fd /host/dev/fd
mount -t tmpfs run /host/run
# An overlay needs a real disk for its changes. /tmp stays the host's, since the checkout may be there.
mkdir /host/run/disk
mount -t ext4 /host/dev/vda /host/run/disk
chmod 1777 /host/run/disk
cp /play.sh /turn.json /bin/busybox /host/run

export TMPDIR=/run/disk HOME=/run/disk
exec switch_root /host /bin/sh -c 'sh /run/play.sh >/dev/ttyS1; /run/busybox reboot -f'
