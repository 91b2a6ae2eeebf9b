# yaml-language-server: $schema=../schema/harness.schema.json

versions:
  - id: 0.2.1
    version: 0.2.1-rc.2
    status: run
    basis:
      en: The tests boot its makers' build, on Linux and on Windows Node under Wine.
      zh: 测试会在 Linux 上以及 Wine 下的 Windows Node 上启动其官方构建。
  - id: 0.2.2
    version: 0.2.2-rc.5
    status: read
    basis:
      en: Files of the public copies `Morrowmake/stitch-harness` (rc.5) and `Ryltsevmg/Ocean` (rc.2). Where those were not read, 0.2.3-alpha.2 stands for it.
      zh: 公开副本 `Morrowmake/stitch-harness`（rc.5）和 `Ryltsevmg/Ocean`（rc.2）中的文件。未读到的部分以 0.2.3-alpha.2 为准。
  - id: 0.2.3
    version: 0.2.3-alpha.3
    status: read
    basis:
      en: The public copy `shipitdev/reevo` (alpha.2), with the later tool registries and their upgrade guides.
      zh: 公开副本 `shipitdev/reevo`（alpha.2），以及其后的工具注册表和升级指南。
