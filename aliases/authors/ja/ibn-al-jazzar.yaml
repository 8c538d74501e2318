id: ibn-al-jazzar
name:
  ar: ابن الجزار
  en: Ibn al-Jazzar
  translit: Ibn al-Jazzār
died: 369
prominence: 3
regions:
  - ifriqiya
aliases:
  full:
    - أحمد بن إبراهيم
  kunya:
    - أبو جعفر
  nisba:
    - القيرواني
  exonym:
    - Algizar
ids:
  tdv: ibnul-cezzar-ebu-cafer
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
