id: fath-allah-ibn-al-nahhas
name:
  ar: فتح الله ابن النحاس
  en: Fath Allah Ibn al-Nahhas
died: 1052
prominence: 2
fields:
  - poet
regions:
  - syria
  - hijaz
aliases:
  full:
    - فتح الله بن عبد الله
  nisba:
    - الحلبي
sources:
  - work: kahhala
    at: 8/52
    for:
      - name
      - died
  - work: hadiyya
    at: 1/815
    for:
      - name
      - died
review:
  status: model-labelled
