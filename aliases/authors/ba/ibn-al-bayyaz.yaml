id: ibn-al-bayyaz
name:
  ar: ابن البياز
  en: Ibn al-Bayyaz
born: 406
died: 496
prominence: 1
fields:
  - reciter
regions:
  - andalus
aliases:
  full:
    - يحيى بن إبراهيم بن أبي زيد
  nisba:
    - المرسي
    - اللواتي
sources:
  - work: kahhala
    at: 13/181
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/519
    for:
      - name
      - born
    says:
      died: 466
review:
  status: model-labelled
