# yaml-language-server: $schema=../schema/errors.schema.json

errors:
  - code: SANDBOX_KERNEL_OLD
    message:
      en: "Confined commands in {distro} can reach abstract Unix sockets that other programs made, as X11 and D-Bus may. Closing them takes Landlock on Linux 6.12 or later, and the kernel is {kernel}."
      zh: "{distro} 中的受限命令可以访问其他程序（如 X11 和 D-Bus）创建的抽象 Unix 套接字。关闭它们需要 Linux 6.12 或更高版本的 Landlock，而当前内核是 {kernel}。"
    remedy:
      en: "Run `wsl --update`, then `wsl --shutdown`. Setting `network: false` in row wsl-shell closes them too."
      zh: "请运行 `wsl --update`，再运行 `wsl --shutdown`。在 wsl-shell 行设置 `network: false` 也能关闭它们。"
  - code: SANDBOX_NEEDS_PERL
    message:
      en: "Confined commands in {distro} can reach abstract Unix sockets that other programs made, as X11 and D-Bus may. Closing them takes perl or python3, and the distro has neither."
      zh: "{distro} 中的受限命令可以访问其他程序（如 X11 和 D-Bus）创建的抽象 Unix 套接字。关闭它们需要 perl 或 python3，而该发行版两者都没有。"
    remedy:
      en: "Install perl with the distro's package manager."
      zh: "请用发行版的包管理器安装 perl。"
