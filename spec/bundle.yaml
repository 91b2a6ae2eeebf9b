# yaml-language-server: $schema=./schema/bundle.schema.json

# Not npx, which would look in the registry for a plugin that was installed from git or a file.
commands:
  setup: dsh plugin --profile web exec dsh-posix-env setup
  doctor: dsh plugin --profile web exec dsh-posix-env doctor

group:
  id: wsl
  description:
    en: The providers of distro sessions. Their services stay inside this group, so Windows sessions keep the stock ones.
    zh: 发行版会话使用的提供者。它们的服务只在本组内可见，因此 Windows 会话仍使用内置的提供者。
  # An executor registers the `shell` settings namespace, and a second one in the same `settings` throws.
  isolate: [fs, shell, subprocess, sandbox, settings, wslGuests]
