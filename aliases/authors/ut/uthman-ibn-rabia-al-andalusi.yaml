id: uthman-ibn-rabia-al-andalusi
name:
  ar: عثمان بن ربيعة الأندلسي
  en: Uthman ibn Rabi'a al-Andalusi
died: about 310
prominence: 1
fields:
  - litterateur
regions:
  - andalus
aliases:
  full:
    - عثمان بن ربيعة
  nisba:
    - الأندلسي
sources:
  - work: kahhala
    at: 6/253
    for:
      - name
      - died
  - work: hadiyya
    at: 1/651
    for:
      - name
    says:
      died: 310
review:
  status: model-labelled
