id: munir-sultan
name:
  ar: منير سلطان
  en: Munir Sultan
prominence: 1
ids:
  shamela: 2061
review:
  status: model-labelled
