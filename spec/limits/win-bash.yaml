# yaml-language-server: $schema=../schema/limits.schema.json

limits:
  - id: payloadArchiveBytes
    value: 268435456
    unit: bytes
    description: { en: The largest bash archive that is read., zh: 可读取的 bash 压缩包大小上限。 }
  - id: payloadStallMs
    value: 60000
    unit: ms
    description: { en: How long the download of that archive may stay silent., zh: 下载该压缩包时允许无响应的最长时间。 }
  - id: winBashMountMs
    value: 30000
    unit: ms
    description:
      en: How long a first model request waits for the bash to be verified. After that `win_bash` joins a later request.
      zh: 首个模型请求等待 bash 校验完成的最长时间。超时后 `win_bash` 会在之后的请求中加入。
  - id: liangShenWaitMs
    value: 2000
    unit: ms
    description:
      en: How long `syncWithLiangShen` keeps looking for the preset once the harness has started.
      zh: harness 启动后 `syncWithLiangShen` 继续查找该预设的时长。
  - id: defaultDistroMs
    value: 5000
    unit: ms
    description:
      en: How long the harness is held up, as a session opens under `routeWindowsFolders`, to learn the default distro's name.
      zh: 启用 `routeWindowsFolders` 时，打开会话期间为获知默认发行版名称而阻塞 harness 的最长时间。
  - id: hintCharacters
    value: 8192
    unit: count
    description:
      en: How much of a failed `win_bash` command, and of the end of each of its streams, is searched for a common slip.
      zh: 在失败的 `win_bash` 命令及其每个输出流的末尾中，用于查找常见失误的字符数。
