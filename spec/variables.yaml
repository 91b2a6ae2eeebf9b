# yaml-language-server: $schema=./schema/variables.schema.json

variables:
  - name: DSH_WSL_DISTRO
    description:
      en: The name of the WSL distro that this session works in.
      zh: 当前会话所在的 WSL 发行版的名称。
  - name: DSH_WSL_SHELL
    description:
      en: The Linux user's login shell in that distro.
      zh: Linux 用户在该发行版中的登录 shell。
  - name: DSH_WSL_HOME
    description:
      en: The Linux user's home folder in that distro.
      zh: Linux 用户在该发行版中的主目录。
