# yaml-language-server: $schema=../schema/notices.schema.json

notices:
  - id: pickerRoot
    text: This PC
  - id: pickerWslSilent
    text: WSL (no answer yet)
