id: al-bari-al-baghdadi
name:
  ar: البارع البغدادي
  en: al-Bari al-Baghdadi
  translit: al-Bāriʻ al-Baghdādī
born: 443
died: 524
prominence: 2
fields:
  - poet
  - reciter
regions:
  - iraq
aliases:
  full:
    - الحسين بن محمد بن عبد الوهاب
  kunya:
    - أبو عبد الله
  nisba:
    - الدباس
sources:
  - work: kahhala
    at: 4/54
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/312
    for:
      - name
      - born
      - died
review:
  status: model-labelled
