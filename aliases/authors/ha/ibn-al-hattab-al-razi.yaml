id: ibn-al-hattab-al-razi
name:
  ar: ابن الحطاب الرازي
  en: Ibn al-Hattab al-Razi
born: 434
died: 525
prominence: 1
regions:
  - egypt
aliases:
  full:
    - محمد بن أحمد بن إبراهيم
  kunya:
    - أبو عبد الله
  nisba:
    - الرازي
ids:
  shamela: 2274
  openiti: 0525IbnAhmadIbnHattabRazi
sources:
  - work: kahhala
    at: 8/226
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/86
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
