id: khulud-shakir-fuhayd-al-abdali
name:
  ar: خلود شاكر فهيد العبدلي
  en: Khulud Shakir Fuhayd al-Abdali
prominence: 1
aliases:
  nisba:
    - العبدلي
ids:
  shamela: 2999
review:
  status: model-labelled
