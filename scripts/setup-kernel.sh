# Sourced by scripts/setup: Debian 12's kernel, with the files of an initramfs that can mount this machine's root under QEMU.

KERNEL_MODULES=(virtio_pci virtio_blk 9pnet_virtio 9p overlay crc32c_generic ext4)

# install_kernel FOLDER: gives it vmlinuz, and initramfs/ with BusyBox and the modules, numbered in the order of loading.
install_kernel() (
  mkdir -p "$1" && cd "$1"
  local release deb module count=10
  debian_apt bookworm "$1" download linux-image-amd64
  release=$(dpkg-deb -f linux-image-amd64_*.deb Depends | sed -E 's/^linux-image-([^ ]+).*/\1/')
  debian_apt bookworm "$1" download "linux-image-$release" busybox-static
  for deb in "linux-image-${release}"_*.deb busybox-static_*.deb; do dpkg-deb -x "$deb" root; done
  mv "root/boot/vmlinuz-$release" vmlinuz
  install -D root/bin/busybox initramfs/bin/busybox
  /sbin/depmod --basedir root "$release"
  /sbin/modprobe --dirname root --set-version "$release" --show-depends --all "${KERNEL_MODULES[@]}" |
    awk '$1 == "insmod" && !seen[$2]++ { print $2 }' |
    while read -r module; do install -D "$module" "initramfs/modules/$((count++))-${module##*/}"; done
  rm -rf apt root ./*.deb
)
