# yaml-language-server: $schema=../schema/harness.schema.json

uses:
  - kind: service
    names: [connection]
    source: packages/client/connection/src/index.ts
    optional: true
    for:
      en: Admits the page's requests, and carries the calls of the browser half.
      zh: 接纳网页的请求，并承载浏览器端的调用。
  - kind: event
    names: [connection/request]
    source: packages/client/connection/src/index.ts
    optional: true
    for:
      en: Translates the Linux path of an image that the page asks for.
      zh: 转换网页所请求图片的 Linux 路径。
  - kind: member
    names: [sessionController.resolveAgent, sessionPersistence.stat]
    source: packages/api/session-controller/src/index.ts
    optional: true
    for:
      en: They find the session that the page shows, also when it is not running.
      zh: 查找网页所显示的会话，即使它没有在运行。
  - kind: service
    names: [configEditor, sessionPersistence]
    source: packages/boot/config-editor/src/index.ts
    optional: true
    for:
      en: The first saves the settings form into the profile. The second keeps stored sessions.
      zh: 前者把设置表单保存到 profile，后者保存已存储的会话。
  - kind: event
    names: [app-boot/config-reload]
    source: packages/boot/app-boot/src/index.ts
    optional: true
    for:
      en: Says that the profile has changed, so that the picker and the Shell page's limits follow.
      zh: 表示 profile 已变更，使目录选择器和“终端”设置页的限制随之更新。
  - kind: row
    names: [pwsh-sandbox, bash-sandbox]
    source: packages/bundle/base/cordis.patch.yml
    optional: true
    for:
      en: They hold the limits that the Shell page saves.
      zh: 保存“终端”设置页所设定的限制。
  - kind: event
    names: [domain/changed]
    source: packages/storage/storage-domain/src/index.ts
    optional: true
    for:
      en: Says that a session was archived or a workspace deleted, whose servers then end.
      zh: 表示某个会话已归档或某个工作区已删除，随后结束其服务。
