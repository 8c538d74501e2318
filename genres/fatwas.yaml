id: fatwas
name:
  ar: الفتاوى
  en: Fatwas
  translit: al-Fatawa
prominence: 4
within: fiqh
aliases:
  known-as:
    - الفتوى
    - Legal opinions
    - Legal rulings
    - Responsa
    - Fetvalar
ids:
  shamela: 22
review:
  status: model-labelled
