id: ibn-al-jazzar
name:
  ar: ابن الجزار
  en: Ibn al-Jazzar
  translit: Ibn al-Jazzār
died: 369
prominence: 3
fields:
  - physician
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
  - work: kahhala
    at: 1/137
    for:
      - name
    says:
      died: about 395
  - work: hadiyya
    at: 1/70
    for:
      - name
    says:
      died: 400
  - work: tdv
    at: ibnul-cezzar-ebu-cafer
    for:
      - name
      - died
review:
  status: model-labelled
