id: ibn-al-fata-al-nahrawani
name:
  ar: ابن الفتى النهرواني
  en: Ibn al-Fata al-Nahrawani
  translit: Ibn al-Fatá al-Nahrawānī
died: 493 or 494
prominence: 1
fields:
  - grammarian
  - philologist
aliases:
  full:
    - سلمان بن عبد الله بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - الحلواني
sources:
  - work: kahhala
    at: 4/239
    for:
      - name
    says:
      died: 493
  - work: hadiyya
    at: 1/397
    for:
      - name
    says:
      died: 494
review:
  status: model-labelled
