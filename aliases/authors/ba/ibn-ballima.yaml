id: ibn-ballima
name:
  ar: ابن بليمة
  en: Ibn Ballima
born: 427
died: 514
prominence: 2
fields:
  - reciter
regions:
  - ifriqiya
  - egypt
aliases:
  full:
    - الحسن بن خلف بن عبد الله
  kunya:
    - أبو علي
  nisba:
    - القيرواني
sources:
  - work: kahhala
    at: 3/222
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/278
    for:
      - name
      - died
review:
  status: model-labelled
