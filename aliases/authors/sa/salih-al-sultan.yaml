id: salih-al-sultan
name:
  ar: صالح السلطان
  en: Salih al-Sultan
prominence: 1
ids:
  shamela: 2729
review:
  status: model-labelled
