# yaml-language-server: $schema=../schema/notices.schema.json

notices:
  - id: pickerRoot
    text: This PC
    zh: "此电脑"
  - id: pickerWslSilent
    text: WSL (no answer yet)
    zh: "WSL（尚无响应）"
  - id: reportPlan
    text: "Carry out this plan?"
    zh: "是否执行此计划？"
