# yaml-language-server: $schema=../schema/harness.schema.json

uses:
  - kind: field
    names: [ctx.root]
    in: [0.2.1]
    source: vendor/cordis/src/context.ts
    vital: true
    for:
      en: Reaches the host's providers from inside the group.
      zh: 从隔离组内访问主机的提供者。
  - kind: field
    names: [ctx.@cordis.root]
    in: [0.2.2, 0.2.3]
    source: vendor/cordis/src/context.ts
    vital: true
    for:
      en: The same, under a registered symbol.
      zh: 同上，以注册的 symbol 为键。
  - kind: field
    names: [ctx.registry, fiber.state, fiber.inject]
    source: vendor/cordis/src/registry.ts
    vital: true
    for:
      en: Finds the running tool plugins and the services that they inject, to apply them again.
      zh: 查找正在运行的工具插件及其注入的服务，以便再次应用。
  - kind: field
    names: [fiber.config]
    source: vendor/cordis/src/fiber.ts
    for:
      en: A plugin's config with its defaults on 0.2.1, and as it was written from 0.2.2.
      zh: 在 0.2.1 上是含默认值的插件配置，从 0.2.2 起是原始配置。
  - kind: field
    names: [fiber.effectiveConfig]
    in: [0.2.2, 0.2.3]
    source: vendor/cordis/src/fiber.ts
    vital: true
    for:
      en: A plugin's config with its defaults.
      zh: 含默认值的插件配置。
  - kind: field
    names: [ctx.reflect]
    source: vendor/cordis/src/reflect.ts
    vital: true
    for:
      en: Finds each of the host's providers, also those that a preset isolates, to guard their use.
      zh: 查找主机的每个提供者（包括被预设隔离的），以便约束其使用。
  - kind: event
    names: [internal/service]
    source: vendor/cordis/src/events.ts
    for:
      en: Notices a service that comes or goes.
      zh: 得知服务的加入和退出。
  - kind: service
    names: [loader]
    source: vendor/loader/src/index.ts
    for:
      en: Holds the rows of the running profile.
      zh: 保存正在运行的 profile 的各行。
  - kind: member
    names: [loader.entries, loader.await]
    source: vendor/loader/src/config/tree.ts
    for:
      en: Reads the keys of a disabled row, and whether a stock row runs.
      zh: 读取已禁用行的配置键，并判断内置行是否在运行。
  - kind: service
    names: [profileContext]
    source: packages/boot/app-boot/src/profile-context.ts
    for:
      en: Describes the running profile.
      zh: 描述正在运行的 profile。
  - kind: member
    names: [profileContext.name, profileContext.installAnchor]
    source: packages/boot/app-boot/src/profile-context.ts
    for:
      en: Names the profile, and the manifest that has the harness's version.
      zh: 给出 profile 的名称，以及记录 harness 版本的清单文件。
  - kind: export
    names: [dsh-home-paths#dshHomePath, dsh-home-paths#resolveDshHome]
    source: packages/util/home-paths/src/index.ts
    vital: true
    for:
      en: Finds `DSH_HOME`.
      zh: 确定 `DSH_HOME`。
  - kind: export
    names: [dsh-llm#HarnessError]
    source: packages/llm/llm/src/error.ts
    vital: true
    for:
      en: Gives an error its code.
      zh: 为错误附上错误码。
