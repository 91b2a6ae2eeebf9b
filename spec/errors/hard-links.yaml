# yaml-language-server: $schema=../schema/errors.schema.json

errors:
  - code: SANDBOX_SHARED_FILES
    reportAs: SANDBOX_UNAVAILABLE
    message:
      en: "Nothing was run, because {count} writable files, such as {path}, have a hard link outside the workspace and could not be replaced by copies."
      zh: "未执行任何操作，因为有 {count} 个可写文件（例如 {path}）在工作区之外有硬链接，且无法替换为副本。"
    remedy:
      en: "Free some disk space, make their folders writable, or delete the files in a call with full access."
      zh: "请释放磁盘空间、使其所在目录可写，或在具有完全访问权限的调用中删除这些文件。"
