# yaml-language-server: $schema=../schema/notices.schema.json

notices:
  - id: refusedHidden
    text: "{path}. {reason}"
  - id: hiddenByDefault
    text: "It is hidden, as keys and credentials are by default. If the task needs it, ask the user to type `/posix allow {grant}`, and do not look for another way to it"
    zh: "它已被隐藏，密钥和凭据默认如此。若任务需要，请让用户输入 `/posix allow {grant}`，不要另寻途径访问"
  - id: emptiedFile
    text: "The sandbox has emptied this file of credentials. If the task needs them, ask the user to type `/posix allow {grant}`"
  - id: hiddenByProfile
    text: "The user has hidden it, with the key hiddenPaths. If the task needs it, ask them to type `/posix allow {grant}`, and do not look for another way to it"
    zh: "用户已通过 hiddenPaths 将其隐藏。若任务需要，请让用户输入 `/posix allow {grant}`，不要另寻途径访问"
  - id: hiddenCredentials
    text: "It holds the harness's own credentials, which no grant reveals. Do not look for another way to it"
    zh: "其中是 harness 自己的凭据，任何授权都不能显示它。不要另寻途径访问"
  - id: remedyBesideSecret
    text: "The sandbox shows a read-only stand-in there, in order to hide a secret. Write elsewhere, or ask for full access for this one call"
