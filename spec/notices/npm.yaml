# yaml-language-server: $schema=../schema/notices.schema.json

notices:
  - id: npmIsWindows
    text: >-
      [This distro has no npm, so Windows' npm ran, from the Windows folders on PATH. The WSL version is not the cause. Ask the
      user to install npm in the distro, such as with `sudo apt install npm`, or to install Node there with nvm or fnm.]
